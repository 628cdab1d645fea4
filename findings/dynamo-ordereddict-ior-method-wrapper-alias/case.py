"""[dynamo] aliasing changes from 'same object' to 'separate' for `OrderedDict.__ior__` and `method-wrapper`"""
import collections
import torch


def program(x):
    t = x + 1
    a = collections.OrderedDict()
    return a.__ior__([]), a


def make_inputs():
    x = torch.ones(2)
    return (x,)
