"""[dynamo] wrong result (OrderedDict of [] instead of OrderedDict of [4]) for `copy.copy`, `OrderedDict` and `dict`"""
import collections
import copy
import torch


def program(x):
    return copy.copy(collections.OrderedDict({4: x + 1}))


def make_inputs():
    x = torch.ones(2)
    return (x,)
