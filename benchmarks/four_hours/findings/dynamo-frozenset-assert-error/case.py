"""[dynamo] `frozenset` with `assert` and `dict` raises TypeError 'unhashable type: 'set''"""
import torch


def program(x):
    t = x + 1
    assert {frozenset(): 2.0, 1: x}, "why"
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
