"""[dynamo] `int.__imul__` with `nonlocal` gives a wrong result ([4, 4] instead of 2), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    b = 2

    def f(k):
        nonlocal b
        b *= k
        return b
    return f(a), f(x + 1)


def make_inputs():
    x = torch.ones(2)
    a = 1
    return x, a
