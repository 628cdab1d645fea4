import torch


def program(x):
    u = torch.zeros_like(input=x)
    a = x + u
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
