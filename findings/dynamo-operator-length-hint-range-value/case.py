"""[dynamo] wrong result (1 instead of 2) for `operator.length_hint`, `range` and `reversed`"""
import operator
import torch


def program(x):
    t = x + 1
    return operator.length_hint(reversed(range(2)))


def make_inputs():
    x = torch.ones(2)
    return (x,)
