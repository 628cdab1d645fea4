"""[dynamo] `min` of a symbolic float and an int returns 1.0 instead of 1"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    return min(x.shape[0] / 2, 1)


def make_inputs():
    x = torch.arange(18)
    return (x,)
