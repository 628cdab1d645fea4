"""[dynamo] wrong result (frozenset of 0 instead of frozenset of 1) for `frozenset.intersection`, `generator expression` and `generator`"""
import torch


def program(x):
    t = x + 1
    return frozenset([1]).intersection((1 for k in [1]))


def make_inputs():
    x = torch.ones(2)
    return (x,)
