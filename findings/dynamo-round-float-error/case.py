"""[dynamo] TypeError 'float.__round__() takes no keyword arguments' for `round` and `float` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}
a = 2.5


def program(x):
    b = round(a, ndigits=None)
    c = x + 1
    return 2


def make_inputs():
    x = torch.ones(2)
    return (x,)
