"""[dynamo] `list.__ge__` with `wrapper_descriptor` raises AssertionError 'unrecognized scalar FakeTensor(..., size=(), dtype=torch.bool)', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}
a = [1.0]


def program(x):
    b = list.__ge__(a, [torch.tensor(3.75), x + 1])
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
