"""[dynamo] KeyError ''c'' for `contextlib.suppress`, `dict.__getitem__` and `with`"""
import contextlib
import torch


def program(x, a):
    with contextlib.suppress(Exception):
        b = 1
        b = a["c"]
    return x + 1, b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {"c": 1})
    out2 = run(x, {})
    return ()
