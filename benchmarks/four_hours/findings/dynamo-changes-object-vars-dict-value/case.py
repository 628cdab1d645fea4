"""[dynamo] `vars` with `dict` gives a stale result (0 instead of 1) after the caller changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        pass


def program(x, c):
    t = x + 1
    return len(vars(c))


def make_inputs():
    x = torch.ones(2)
    c = Box(0, 2)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    c.c = 2
    out2 = run(x, c)
    return out2
