"""[dynamo] `**` with `dict` gives a stale result (dict of ['c', 'a'] instead of dict of ['a', 'c']) after the caller changes the `dict`"""
import torch


def program(x, b):
    t = x + 1
    return {**b}


def make_inputs():
    x = torch.ones(2)
    b = dict(c=x, a=1)
    return x, b


def drive(run, inputs):
    x, b = inputs
    out1 = run(x, b)
    b = type(b)(reversed(b.items()))
    out2 = run(x, b)
    return out2
