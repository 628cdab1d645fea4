"""[dynamo] `is` gives a stale result (True instead of False) after the caller passes one object twice and replaces the `int` by another type"""
import torch


def program(x, a, b):
    t = x + 1
    return a is not b


def make_inputs():
    x = torch.ones(2)
    a = 0
    b = [0, -1, 4, -3, 3]
    return x, a, b


def drive(run, inputs):
    x, a, b = inputs
    out1 = run(x, [0, -1, 4, -3, 3], [0, -1, 4, -3, 3])
    a = b
    out2 = run(x, a, b)
    return out2
