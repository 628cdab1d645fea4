"""[dynamo] stale result for `int`, `str` and `defaultdict` after the caller changes the `defaultdict`"""
import collections
import torch


def program(x, a):
    t = x + 1
    return str(object=a)


def make_inputs():
    x = torch.ones(2)
    a = collections.defaultdict(int)
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = collections.defaultdict(int, {"c": 2})
    out2 = run(x, a)
    return out2
