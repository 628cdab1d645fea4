"""[dynamo] wrong result (1 instead of 2) for `dict.__setitem__` and `globals`"""
import torch

a = 1


def program(x):
    globals()["a"] = 2
    b = x + 1
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
