import torch


def program(x):
    e = x.all([])
    return e


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
