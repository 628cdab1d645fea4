"""[dynamo] `copy.copy` with `defaultdict` gives a stale result (defaultdict of [] instead of defaultdict of ['b']) after the caller changes the `defaultdict` and changes the `str`"""
import collections
import copy
import torch

a = collections.defaultdict()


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
    a["b"] = "a"
    out2 = run(x)
    return out2
