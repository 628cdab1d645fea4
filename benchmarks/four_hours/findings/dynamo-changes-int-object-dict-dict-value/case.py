"""[dynamo] `object.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `int` and changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        pass


c = Box(None, 4)


def program(x):
    t = x + 1
    return len(c.__dict__)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    c.c = 2
    out2 = run(x)
    return out2
