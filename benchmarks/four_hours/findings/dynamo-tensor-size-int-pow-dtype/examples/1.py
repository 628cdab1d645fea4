import torch

SETTINGS = {"dynamic": True}


def program(x):
    n = x.size(0)
    s = n ** 0.5
    t = max(s, 2)
    a = torch.full((), t)
    b = x + 1
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
