"""[dynamo] `Tensor.size` with `int.__pow__` and `max` gives the result dtype float32 instead of int64, given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.arange(2) * max(x.size(0) ** 0.5, 2)


def make_inputs():
    x = torch.ones(2)
    return (x,)
