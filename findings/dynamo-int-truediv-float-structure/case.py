"""[dynamo] `int.__truediv__` with `float` gives a wrong result (None instead of 'raised')"""
import torch


def program(x, a):
    t = x + 1
    try:
        b = 2 / a
        c = None
    except ZeroDivisionError:
        c = "raised"
    return c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, 0.0)
    out2 = run(x, 0.25)
    out3 = run(x, 0.0)
    return out3
