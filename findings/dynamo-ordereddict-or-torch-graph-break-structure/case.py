"""[dynamo] `OrderedDict.__or__` with `torch.graph_break` and `subclass of OrderedDict` gives a wrong result (dict of [] instead of Table of [])"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


def program(x):
    a = Table()
    t = x + 1
    b = a | a
    torch._dynamo.graph_break()
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
