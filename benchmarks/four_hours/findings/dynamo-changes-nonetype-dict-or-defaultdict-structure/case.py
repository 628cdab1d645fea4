"""[dynamo] `dict.__or__` with `defaultdict` gives a stale result (defaultdict of [] instead of defaultdict of [4]) after the caller changes the `NoneType` and changes the `dict`"""
import collections
import torch


def program(x, a=1, b=0, c=lambda *, k={}: k):
    t = x + 1
    return c() | collections.defaultdict()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    program.__defaults__[2].__kwdefaults__["k"][4] = None
    out2 = run(x)
    return out2
