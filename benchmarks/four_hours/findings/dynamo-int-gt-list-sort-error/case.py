"""[dynamo] `int.__gt__` with `list.sort` raises TypeError ''<' not supported between instances of 'SymBool' and 'SymBool'', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    a.sort(key=lambda k: k > 1)
    return


def make_inputs():
    x = torch.ones(2)
    a = [1, 1.0]
    return x, a
