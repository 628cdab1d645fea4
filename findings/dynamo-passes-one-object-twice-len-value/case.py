"""[dynamo] `len` with `list.append` gives a stale result (5 instead of 6) after the caller passes one object twice and replaces the `int` by another type"""
import torch


def program(x, a, b):
    t = x + 1
    b.append(9)
    return len(a)


def make_inputs():
    x = torch.ones(2)
    a = 2
    b = 2
    return x, a, b


def drive(run, inputs):
    x, a, b = inputs
    out1 = run(x, [2, 2, 1, 1, 2.0], [2, 2, 1, 1, 2.0])
    a = [2, 2, 1, 1, 2.0]
    b = a
    out2 = run(x, a, b)
    return (out2,)
