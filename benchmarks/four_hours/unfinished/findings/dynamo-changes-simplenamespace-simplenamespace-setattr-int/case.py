"""[dynamo] stale state after the call (5 instead of 6) for `SimpleNamespace.__setattr__` and `int.__iadd__` after the caller changes the `SimpleNamespace`"""
import types
import torch


def program(x, a):
    t = x + 1
    try:
        a.c += 1
    except AttributeError:
        pass
    return "raised"


def make_inputs():
    x = torch.ones(2)
    a = types.SimpleNamespace()
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a.c = 5
    out2 = run(x, a)
    return out2
