"""[dynamo] TypeError ''odict_values' object is not subscriptable' for `OrderedDict.values`, `torch.graph_break` and `odict_values`"""
import collections
import torch


def program(x):
    b = collections.OrderedDict(a=x).values()
    c = [torch._dynamo.graph_break(), x + 1]
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
