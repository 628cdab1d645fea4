import torch


def program(x):
    x.atanh_()
    x -= 2.0
    a = x.mean()
    b = x.double()
    b.zero_()
    return a, b, x


def make_inputs():
    x = (torch.arange(15.0) * 7 % 15 + 0.5) / 16
    return (x,)
