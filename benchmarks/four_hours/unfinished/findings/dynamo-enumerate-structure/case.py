"""[dynamo] `enumerate(items, False)` yields `False` instead of 0 as its first index"""
import torch


def program(x):
    t = x + 1
    return list(enumerate([1.5], False))


def make_inputs():
    x = torch.ones(2)
    return (x,)
