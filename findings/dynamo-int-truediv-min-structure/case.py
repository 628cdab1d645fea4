"""[dynamo] wrong result (1.0 instead of 1) for `int.__truediv__`, `min` and `torch.Size.__getitem__` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    return min(x.shape[0] / 2, 1)


def make_inputs():
    x = torch.arange(18)
    return (x,)
