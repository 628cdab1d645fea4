"""[dynamo] RuntimeError 'Can't detach views in-place' for `detach` and `matmul` with an in-place write"""
import torch


def program(x, y):
    a = x @ y
    a.detach_()
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
