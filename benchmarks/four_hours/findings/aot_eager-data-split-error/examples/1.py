import torch


def program(x, y, z):
    y.data = z
    x.add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.view_as(x)
    z = torch.tensor([1.0, 2.0])
    return x, y, z
