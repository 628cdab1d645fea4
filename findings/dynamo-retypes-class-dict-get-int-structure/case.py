"""[dynamo] stale result (None instead of 1) for `dict.get` and `int` after the caller replaces the `class` by another type"""
import torch

a = int


def program(x):
    t = x + 1
    return {a: 1}.get(None)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = None
    out2 = run(x)
    return out2
