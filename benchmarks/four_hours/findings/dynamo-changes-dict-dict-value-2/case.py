"""[dynamo] `dict` gives a stale result ('b' instead of 'a') after the caller changes the `dict` and changes the `int`"""
import torch

a = {"b": 1, "a": 0}


def program(x):
    t = x + 1
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a["b"] = a.pop("b")
    out2 = run(x)
    return out2
