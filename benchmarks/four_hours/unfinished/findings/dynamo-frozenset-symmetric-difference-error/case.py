"""[dynamo] `frozenset.symmetric_difference` raises AssertionError 'frozenset not in co_names'"""
import torch

a = frozenset()


def program(x):
    t = x + 1
    return a.symmetric_difference(torch.ones(2))


def make_inputs():
    x = torch.ones(2)
    return (x,)
