"""[dynamo] stale result (0 instead of 1) for `SimpleNamespace.__dict__` and `dict` after the caller changes the `NoneType` and changes the `SimpleNamespace`"""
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
    a.c = None
    out2 = run(x)
    return out2
