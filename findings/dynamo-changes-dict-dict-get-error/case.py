"""[dynamo] `dict.get` raises KeyError ''a'' after the caller changes the `dict`"""
import torch

a = {"a": 12}


def program(x):
    t = x + 1
    return (a.get("a"),)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a.clear()
    out2 = run(x)
    return ()
