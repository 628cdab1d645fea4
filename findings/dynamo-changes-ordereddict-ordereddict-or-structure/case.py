"""[dynamo] `OrderedDict.__or__` gives a stale result after the caller changes the `OrderedDict`"""
import collections
import torch


def program(x, a):
    t = x + 1
    return collections.OrderedDict() | a


def make_inputs():
    x = torch.ones(2)
    a = collections.OrderedDict([("b", 4), ("d", 0)])
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = type(a)(reversed(a.items()))
    out2 = run(x, a)
    return out2
