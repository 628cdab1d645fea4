"""[dynamo] wrong result (OrderedDict of [] instead of dict of []) for `dict.__ror__`, `OrderedDict` and `method-wrapper`"""
import collections
import torch


def program(x):
    t = x + 1
    return {}.__ror__(collections.OrderedDict())


def make_inputs():
    x = torch.ones(2)
    return (x,)
