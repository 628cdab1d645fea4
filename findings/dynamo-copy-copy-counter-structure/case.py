"""[dynamo] wrong result (Counter of [] instead of Counter of [1]) for `copy.copy` and `Counter`"""
import collections
import copy
import torch


def program(x):
    t = x + 1
    return copy.copy(collections.Counter([1]))


def make_inputs():
    x = torch.ones(2)
    return (x,)
