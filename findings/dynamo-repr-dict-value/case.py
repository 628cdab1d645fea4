"""[dynamo] wrong result ('{}' instead of '{'d': 5}') for `repr` and `dict`"""
import torch


def program(x, a):
    t = x + 1
    return repr(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {})
    out2 = run(x, {"d": 5})
    return out2
