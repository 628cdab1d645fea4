"""[dynamo] `vars` with `dict` gives a stale result (0 instead of 1) after the caller changes the `Tensor` and changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        pass


c = Box(0, 3.75)


def program(x, d, e):
    t = x + 1
    return len(vars(c))


def make_inputs():
    x = torch.ones(2)
    d = 1
    e = 3
    return x, d, e


def drive(run, inputs):
    global c
    x, d, e = inputs
    out1 = run(x, 1, 3)
    c.d = x
    out2 = run(x, 1, 3)
    return out2
