import torch


def program(y, z):
    y.data = z
    return y


def make_inputs():
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    return y, z
