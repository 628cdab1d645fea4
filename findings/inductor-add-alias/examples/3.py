import torch


def program(y):
    b = y / 1
    return b


def make_inputs():
    y = torch.tensor([1.0, 2.0])
    return (y,)
