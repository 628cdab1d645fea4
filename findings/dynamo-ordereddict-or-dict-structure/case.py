"""[dynamo] `OrderedDict.__or__` with `dict` and `subclass of OrderedDict` gives a wrong result (dict of [] instead of Table of [])"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


def program(x):
    t = x + 1
    return Table() | {}


def make_inputs():
    x = torch.ones(2)
    return (x,)
