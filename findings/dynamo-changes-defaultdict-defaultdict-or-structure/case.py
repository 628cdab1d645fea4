"""[dynamo] `defaultdict.__or__` gives a stale result (defaultdict of [] instead of defaultdict of [None]) after the caller changes the `defaultdict`"""
import collections
import torch

a = collections.defaultdict()


def program(x):
    t = x + 1
    return a | collections.defaultdict()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a.setdefault(None)
    out2 = run(x)
    return out2
