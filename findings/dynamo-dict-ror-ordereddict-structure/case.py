"""[dynamo] `dict.__ror__` of an `OrderedDict` returns an `OrderedDict` instead of a dict"""
import collections
import torch


def program(x):
    t = x + 1
    return {}.__ror__(collections.OrderedDict())


def make_inputs():
    x = torch.ones(2)
    return (x,)
