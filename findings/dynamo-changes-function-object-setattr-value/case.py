"""[dynamo] `object.__setattr__` gives a stale result (0 instead of 12) after the caller changes the `function` and changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        self.a = 0


def enclose(value):
    return lambda: value


def program(x, c, d):
    t = x + 1
    c().a = 12
    return d.a


def make_inputs():
    x = torch.ones(2)
    c = enclose(Box(0, 2))
    d = Box(0, 2)
    return x, c, d


def drive(run, inputs):
    x, c, d = inputs
    out1 = run(x, c, d)
    c = enclose(Box(0, 2))
    d = c.__closure__[0].cell_contents
    out2 = run(x, c, d)
    return (out2,)
