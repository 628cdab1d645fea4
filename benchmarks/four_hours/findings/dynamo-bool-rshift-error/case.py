"""[dynamo] `bool.__rshift__` raises TypeError 'BooleanAtom not allowed in this context.', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    b = True >> a
    return


def make_inputs():
    x = torch.ones(2)
    a = 7
    return x, a
