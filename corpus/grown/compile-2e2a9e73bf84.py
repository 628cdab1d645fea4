import torch


def program(x):
    a = x.squeeze(1)
    b = x.sum(1)
    return a, b


def make_inputs():
    x = (torch.arange(12.0).reshape(4, 3) * 2 % 13 - 6.5) / 4
    return (x,)
