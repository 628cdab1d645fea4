"""[dynamo] `OrderedDict.setdefault` gives a wrong result (None instead of 3)"""
import collections
import torch


def program(x):
    t = x + 1
    return collections.OrderedDict().setdefault(None, default=3)


def make_inputs():
    x = torch.ones(2)
    return (x,)
