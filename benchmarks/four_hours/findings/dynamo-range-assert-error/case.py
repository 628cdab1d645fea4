"""[dynamo] `range` with `assert` raises TypeError ''Proxy' object cannot be interpreted as an integer', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    assert a
    return


def make_inputs():
    x = torch.ones(2)
    a = range(10)
    return x, a
