"""[dynamo] `dict` gives a wrong result ('b' instead of 'c')"""
import torch


def program(x, a):
    t = x + 1
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {"b": 3.75, "c": 2.0})
    out2 = run(x, {"c": 2.0, "b": 3.75})
    return out2
