"""[dynamo] RuntimeError 'Expected cond to be True, but got False' for `operator.ipow` and `float` with `dynamic` set"""
import operator
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    b = operator.ipow(-1, a)
    return


def make_inputs():
    x = torch.ones(2)
    a = 0.0
    return x, a
