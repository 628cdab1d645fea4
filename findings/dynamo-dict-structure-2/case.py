"""[dynamo] `*` with `dict` gives a wrong result (tuple of 0 instead of tuple of 1)"""
import torch


def program(x, a):
    t = x + 1
    return (*a,)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {})
    out2 = run(x, {"c": None})
    return out2
