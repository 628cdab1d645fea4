import torch


def program(x):
    a = x.reciprocal()
    b = a.log2()
    return b


def make_inputs():
    x = (torch.arange(35.0) * 3 % 35 + 8.5) / 16
    return (x,)
