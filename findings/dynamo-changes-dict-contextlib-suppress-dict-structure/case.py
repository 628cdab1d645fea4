"""[dynamo] stale result (1 instead of None) for `contextlib.suppress`, `dict.__getitem__` and `with` after the caller changes the `dict`"""
import contextlib
import torch

a = {}


def program(x):
    t = x + 1
    with contextlib.suppress(Exception):
        b = 1
        b = a["b"]
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = {"b": None}
    out2 = run(x)
    return out2
