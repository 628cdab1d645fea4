"""[dynamo] `itertools.count` with `next` and `generator` raises TypeError 'a number is required', given `dynamic` set"""
import itertools
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    b = itertools.count(7, a)
    c = (next(b), next(b))
    return x + 1


def make_inputs():
    x = torch.ones(2)
    a = 2
    return x, a
