"""[dynamo] `repr` with `OrderedDict` and `subclass of OrderedDict` gives a wrong result ('OrderedDict()' instead of 'Table()')"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


def program(x):
    t = x + 1
    return repr(Table())


def make_inputs():
    x = torch.ones(2)
    return (x,)
