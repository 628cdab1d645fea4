"""[dynamo] `defaultdict.get` with `dict` gives a stale state after the call after the caller changes the `defaultdict` and changes the `list`"""
import collections
import torch


def program(x, a):
    t = x + 1
    return (a.get((1, 2)),)


def make_inputs():
    x = torch.ones(2)
    value = collections.defaultdict(list, {(1, 2): 3})
    a = value
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a[1] = a.pop(next(reversed(a)))
    out2 = run(x, a)
    return ()
