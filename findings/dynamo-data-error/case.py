"""[dynamo] IndexError 'list index out of range' for `data` with aliased inputs"""
import torch


def program(x, y, z):
    x.data = z
    return y


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.view_as(x)
    z = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y, z
