import torch


def program(w):
    a = w[: w.size(0) // 2 + 1]
    b = torch.stack([a, a], 1)
    b.retain_grad()
    c = b.sin()
    return c, b


def make_inputs():
    base = ((torch.arange(12.0).reshape(2, 2, 3) * 11 % 13 - 5.5) / 4).requires_grad_()
    base2 = base * 1
    w = base2[:, :, :-1]
    return (w,)
