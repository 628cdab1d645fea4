"""[dynamo] `dict.__getitem__` gives a stale result (4 instead of 1) after the caller changes the `dict` and changes the `object`"""
import torch


class Box:
    def __init__(self, a, b):
        self.a = 4


def program(x, c, d):
    c["a"].a = 1
    e = x + 1
    return d.a


def make_inputs():
    x = torch.ones(2)
    c = {"a": Box(4, x)}
    d = Box(4, x)
    return x, c, d


def drive(run, inputs):
    x, c, d = inputs
    out1 = run(x, c, d)
    c = {"a": Box(4, x)}
    d = c["a"]
    out2 = run(x, c, d)
    return (out2,)
