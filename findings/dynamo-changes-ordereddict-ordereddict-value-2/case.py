"""[dynamo] `OrderedDict` gives a stale result ('b' instead of 'a') after the caller changes the `OrderedDict` and changes the `bool`"""
import collections
import torch


def program(x, c):
    t = x + 1
    return list(c)


def make_inputs():
    x = torch.ones(2)
    c = collections.OrderedDict(b=False, a=None)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    c["b"] = c.pop("b")
    out2 = run(x, c)
    return out2
