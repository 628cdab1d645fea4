"""[dynamo] `int.__iadd__` with `nonlocal` gives a wrong result ([4, 4] instead of 2), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a=1):
    b = a

    def f(k):
        nonlocal b
        b += k
        return b
    return f(1), f(x + 1)


def make_inputs():
    x = torch.ones(2)
    return (x,)
