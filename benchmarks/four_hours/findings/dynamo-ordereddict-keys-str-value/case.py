"""[dynamo] `OrderedDict.keys` with `str` and `odict_keys` gives a wrong result ('dict_keys([])' instead of 'odict_keys([])')"""
import collections
import torch


def program(x):
    t = x + 1
    return str(collections.OrderedDict().keys())


def make_inputs():
    x = torch.ones(2)
    return (x,)
