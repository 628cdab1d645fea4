"""[dynamo] TypeError 'Can only compare inequalities with Expr' for `int.__lt__` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    b = a < False
    return


def make_inputs():
    x = torch.ones(2)
    a = 2
    return x, a
