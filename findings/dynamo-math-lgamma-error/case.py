"""[dynamo] ValueError 'math domain error' for `math.lgamma` with `dynamic` set"""
import math
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    try:
        b = math.lgamma(a)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    a = -1
    return x, a
