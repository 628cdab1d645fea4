"""[dynamo] `dict.get` still misses after the global class used as the dict's key is rebound"""
import torch

a = int


def program(x):
    t = x + 1
    return {a: 1}.get(None)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = None
    out2 = run(x)
    return out2
