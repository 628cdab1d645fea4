"""[dynamo] `is` with `SimpleNamespace` gives a stale result (False instead of True) after the caller changes the `SimpleNamespace`"""
import types
import torch

a = types.SimpleNamespace()
b = types.SimpleNamespace()


def program(x, c, d, e, m):
    t = x + 1
    return a is b


def make_inputs():
    x = torch.ones(2)
    c = 1
    d = 1
    e = 1
    m = 3
    return x, c, d, e, m


def drive(run, inputs):
    global b
    x, c, d, e, m = inputs
    out1 = run(x, 1, 1, 1, 3)
    b = a
    out2 = run(x, 1, 1, 1, 3)
    return out2
