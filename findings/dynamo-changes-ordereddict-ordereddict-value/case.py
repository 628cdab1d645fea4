"""[dynamo] `list(d)` keeps the old key order after the caller's `OrderedDict.move_to_end`"""
import collections
import torch


def program(x, c):
    t = x + 1
    return list(c)


def make_inputs():
    x = torch.ones(2)
    c = collections.OrderedDict(b=7, a=2.0)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    c.move_to_end("b")
    out2 = run(x, c)
    return out2
