"""[dynamo] `OrderedDict.popitem` raises KeyError ''c''"""
import collections
import torch


def program(x, a=collections.OrderedDict(b=3, c=0)):
    t = x + 1
    return a.popitem()


def make_inputs():
    x = torch.ones(2)
    return (x,)
