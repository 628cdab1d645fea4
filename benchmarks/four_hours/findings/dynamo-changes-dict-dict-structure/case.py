"""[dynamo] `**` with `dict` gives a wrong result (dict of [1, 4] instead of dict of [4, 1])"""
import torch


def program(x, a):
    t = x + 1
    return {**a}


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {1: 3, 4: 2})
    out2 = run(x, {4: 2, 1: 3})
    return out2
