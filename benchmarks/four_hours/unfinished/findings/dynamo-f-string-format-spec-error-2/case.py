"""[dynamo] `f-string` with `format spec` and `float` raises ValueError 'Unknown format code 'g' for object of type 'str'', given `dynamic` set"""
import torch

SETTINGS = {'dynamic': True}


def program(x, a):
    t = x + 1
    b = f"{a:g} {'ab'!r}"
    return


def make_inputs():
    x = torch.ones(2)
    a = 1.0
    return x, a
