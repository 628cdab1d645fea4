"""[dynamo] wrong result (odict_values of 0 instead of odict_values of 1) for `OrderedDict.__setitem__`, `OrderedDict.values` and `torch.graph_break`"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


def program(x):
    t = x + 1
    a = Table()
    b = a.values()
    torch._dynamo.graph_break()
    a[0] = 9
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
