"""[dynamo] `dict.fromkeys` gives a wrong result (dict of [] instead of dict of [2.5])"""
import torch


def program(x, a):
    t = x + 1
    return {}.fromkeys(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x, {})
    out2 = run(x, {2.5: None})
    return out2
