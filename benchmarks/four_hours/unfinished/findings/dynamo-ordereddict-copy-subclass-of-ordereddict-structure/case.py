"""[dynamo] `OrderedDict.copy` with `subclass of OrderedDict` gives a wrong result (OrderedDict of [] instead of Table of [])"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


def program(x):
    t = x + 1
    return Table().copy()


def make_inputs():
    x = torch.ones(2)
    return (x,)
