"""[dynamo] stale result ('b' instead of 'a') for `OrderedDict` after the caller changes the `OrderedDict`"""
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
