"""[dynamo] stale result (1 instead of OrderedDict of [3]) for `OrderedDict` after the caller changes the `OrderedDict` and changes the `int`"""
import collections
import torch

a = collections.OrderedDict()


def program(x):
    t = x + 1
    return a or 1


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a[3] = 3
    out2 = run(x)
    return out2
