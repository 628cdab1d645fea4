"""[dynamo] wrong result (False instead of 0) for `enumerate`"""
import torch


def program(x):
    t = x + 1
    return list(enumerate([1.5], False))


def make_inputs():
    x = torch.ones(2)
    return (x,)
