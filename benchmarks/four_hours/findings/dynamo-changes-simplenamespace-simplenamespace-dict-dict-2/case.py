"""[dynamo] `SimpleNamespace.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `SimpleNamespace` and changes the `int`"""
import types
import torch

a = types.SimpleNamespace()


def program(x):
    t = x + 1
    return len(a.__dict__)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.d = 4
    out2 = run(x)
    return out2
