"""[dynamo] wrong result ([2, 2] instead of [0, 0]) for `round` and `torch.Size.__getitem__` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return x * round(x.shape[0], -1)


def make_inputs():
    x = torch.ones(2)
    return (x,)
