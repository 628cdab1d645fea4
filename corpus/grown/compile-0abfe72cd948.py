import torch


def program(w, v):
    a = w.logical_xor(w)
    b = a.sum(0)
    c = w.masked_fill(a, -1)
    d, e = torch.aminmax(c.detach(), dim=0)
    f = torch.nn.functional.pad(v, [1, 1], mode="replicate")
    if f.sum() > 0:
        g = f * f
    else:
        g = f
    return b, d, e, g, a, c, f


def make_inputs():
    w = torch.tensor([1.75, -0.25, -2.25], requires_grad=True)
    v = ((torch.arange(12.0).reshape(3, 4) * 3 % 13 - 6.5) / 4).requires_grad_()
    return (w, v)
