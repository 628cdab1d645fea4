import torch


def program(w):
    a = w * w
    b = torch.nn.functional.group_norm(w, 1)
    return a, b


def make_inputs():
    w = ((torch.arange(12.0).reshape(3, 4) * 7 % 13 - 6.5) / 4).requires_grad_()
    return (w,)
