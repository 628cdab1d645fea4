"""[dynamo] `is` gives a stale result (True instead of False) after the caller changes the `list`"""
import torch

a = [1, 1.0, True, 0, -1]
b = [1, 1.0, True, 0, -1]


def program(x):
    t = x + 1
    return a is not b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = b
    out2 = run(x)
    return out2
