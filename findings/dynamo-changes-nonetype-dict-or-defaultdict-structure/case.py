"""[dynamo] `d | defaultdict()` misses the keys that the caller has added to `d` since the first call"""
import collections
import torch

c = {}


def program(x):
    t = x + 1
    return c | collections.defaultdict()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    c[4] = None
    out2 = run(x)
    return out2
