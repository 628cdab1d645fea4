"""[dynamo] TypeError 'BooleanAtom not allowed in this context.' for `list.index` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a=[0]):
    t = x + 1
    b = a.index(False)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
