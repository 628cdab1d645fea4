import torch


def program(y, x2):
    x2.add_(1)
    return y


def make_inputs():
    y = torch.tensor([1.0, 2.0])
    x2 = y.view_as(y)
    return y, x2
