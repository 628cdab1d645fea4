"""[dynamo] wrong state after the call (Table of [1] instead of Table of []) for `OrderedDict.setdefault`, `__setitem__` and `subclass of OrderedDict`"""
import collections
import torch


class Table(collections.OrderedDict):
    def __setitem__(self, key, value):
        pass


def program(x, a):
    t = x + 1
    b = a.setdefault(1)
    return


def make_inputs():
    x = torch.ones(2)
    value = Table()
    a = value
    return x, a
