"""[dynamo] `copy.copy` gives a stale result (Box with [] instead of Box with ['c']) after the caller changes the `object`"""
import copy
import torch


class Box:
    def __init__(self, a, b):
        pass


def program(x, c):
    t = x + 1
    return copy.copy(c)


def make_inputs():
    x = torch.ones(2)
    c = Box(1, True)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    c.c = x
    out2 = run(x, c)
    return out2
