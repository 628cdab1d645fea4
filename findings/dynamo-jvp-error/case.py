"""[dynamo] RuntimeError 'Cannot call storage_offset() on tensor with symbolic sizes/strides' for `jvp` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    a, b = torch.func.jvp(lambda t: t, (x,), (y[1:],))
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0, 3.0])
    return x, y
