import torch


def program(x, y):
    a = x + 1
    x.data = y
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
