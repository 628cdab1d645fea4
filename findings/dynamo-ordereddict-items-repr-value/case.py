"""[dynamo] `OrderedDict.items` with `repr` and `odict_items` gives a wrong result ('dict_items([])' instead of 'odict_items([])')"""
import collections
import torch


def program(x):
    t = x + 1
    return repr(collections.OrderedDict().items())


def make_inputs():
    x = torch.ones(2)
    return (x,)
