"""[dynamo] `operator.length_hint` with `reversed` gives a wrong result (0 instead of 1)"""
import operator
import torch


def program(x):
    t = x + 1
    return operator.length_hint(reversed((0,)))


def make_inputs():
    x = torch.ones(2)
    return (x,)
