"""[inductor] wrong result for `div`, `eq`, `expand_as` and `full`"""
import torch


def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = a / 0.66666 @ b.transpose(-2, -1)
    e = torch.full((), float("-inf"))
    f = torch.eq(w, 0)
    g = f.view((2, 1, 1, 2)).expand_as(d)
    return torch.softmax(d.masked_fill(g, e), dim=-1) @ c


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y, z, w
