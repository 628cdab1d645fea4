"""[dynamo] `int.__truediv__` with `round` and `torch.Size.__getitem__` raises TypeError 'unhashable type: non-nested SymInt', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    b = round(x.shape[0] / 2, a)
    return


def make_inputs():
    x = torch.ones(2)
    a = 4
    return x, a
