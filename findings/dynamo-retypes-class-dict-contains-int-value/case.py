"""[dynamo] `dict.__contains__` with `int` gives a stale result (False instead of True) after the caller replaces the `class` by another type"""
import torch

a = int


def program(x):
    t = x + 1
    return a in {1.0: 0}


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = 1
    out2 = run(x)
    return out2
