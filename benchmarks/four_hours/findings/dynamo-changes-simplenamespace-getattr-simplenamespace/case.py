"""[dynamo] `getattr` with `SimpleNamespace` gives a stale result ('raised' instead of None) after the caller changes the `SimpleNamespace` and changes the `int`"""
import types
import torch

a = types.SimpleNamespace()


def program(x):
    t = x + 1
    try:
        b = getattr(a, "d")
        c = None
    except AttributeError:
        c = "raised"
    return c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.d = 12
    out2 = run(x)
    return out2
