import torch


def program(x):
    a = x.cumsum(-1)
    x.mul_(a)
    b = x.nansum(0)
    c = torch.stack([a, a], -1)
    return b, c


def make_inputs():
    x = torch.tensor([0.75, -0.75, 1.25])
    return (x,)
