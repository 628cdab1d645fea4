"""[dynamo] `copy.copy` with `float` and `defaultdict` gives a stale result (defaultdict of ['c'] instead of defaultdict of []) after the caller changes the `defaultdict`"""
import collections
import copy
import torch

a = collections.defaultdict(float, {"c": 1})


def program(x):
    t = x + 1
    return copy.copy(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = collections.defaultdict(float)
    out2 = run(x)
    return out2
