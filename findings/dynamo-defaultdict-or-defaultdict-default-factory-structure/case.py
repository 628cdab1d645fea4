"""[dynamo] `defaultdict.__or__` with `defaultdict.default_factory` gives a wrong result (class list instead of None)"""
import collections
import torch

a = collections.defaultdict(list)


def program(x):
    t = x + 1
    return (collections.defaultdict() | a).default_factory


def make_inputs():
    x = torch.ones(2)
    return (x,)
