"""[dynamo] `list(d)` keeps the old key order after a global dict is replaced by a reordered one"""
import torch

a = {"b": 1, "d": 1, "c": True}


def program(x):
    t = x + 1
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = {"c": True, "d": 1, "b": 1}
    out2 = run(x)
    return out2
