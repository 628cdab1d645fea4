"""[dynamo] `a is b` stays False after the caller makes both names refer to one object"""
import torch


class Box:
    pass


c = Box()


def program(x, d):
    t = x + 1
    return c is d


def make_inputs():
    x = torch.ones(2)
    d = Box()
    return x, d


def drive(run, inputs):
    global c
    x, d = inputs
    out1 = run(x, d)
    c = d
    out2 = run(x, d)
    return out2
