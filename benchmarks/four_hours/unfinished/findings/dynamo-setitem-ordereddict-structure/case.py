"""[dynamo] constructing an `OrderedDict` subclass bypasses its `__setitem__`"""
import collections
import torch


class Table(collections.OrderedDict):
    def __setitem__(self, key, value):
        pass


def program(x):
    t = x + 1
    return Table([(3, 1)])


def make_inputs():
    x = torch.ones(2)
    return (x,)
