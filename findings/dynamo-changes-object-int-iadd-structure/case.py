"""[dynamo] `int.__iadd__` gives a stale result ('raised' instead of None) after the caller changes the `object`"""
import torch


class Slotted:
    def __init__(self, a, b):
        pass


def program(x, c):
    t = x + 1
    try:
        c.c += 0
        d = None
    except AttributeError:
        d = "raised"
    return d


def make_inputs():
    x = torch.ones(2)
    c = Slotted(7, 2)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    c.c = x
    out2 = run(x, c)
    return out2
