"""[dynamo] `int.__mod__` raises TypeError 'bad operand type for unary -: 'BooleanTrue'', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a, b):
    t = x + 1
    c = a % b
    return


def make_inputs():
    x = torch.ones(2)
    a = 4
    b = True
    return x, a, b
