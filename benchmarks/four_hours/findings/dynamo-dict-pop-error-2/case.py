"""[dynamo] `dict.pop` raises KeyError '3'"""
import torch


def program(x, a):
    t = x + 1
    return (a.pop(3, "Config"),)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {3: 12, 0: 3})
    out2 = run(x, {})
    return ()
