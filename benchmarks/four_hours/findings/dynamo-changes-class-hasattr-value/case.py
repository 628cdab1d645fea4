"""[dynamo] `hasattr` gives a stale result (False instead of True) after the caller changes the `class`"""
import torch


class Box:
    pass


def program(x):
    t = x + 1
    return hasattr(Box(), "d")


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    Box.d = 2.5
    out2 = run(x)
    return out2
