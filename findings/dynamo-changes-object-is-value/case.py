"""[dynamo] `is` gives a stale result (False instead of True) after the caller changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        pass


c = Box(2, 3.75)


def program(x, d, e):
    t = x + 1
    return c is d


def make_inputs():
    x = torch.ones(2)
    d = Box(2, 3.75)
    e = 1
    return x, d, e


def drive(run, inputs):
    global c
    x, d, e = inputs
    out1 = run(x, d, 1)
    c = d
    out2 = run(x, d, 1)
    return out2
