"""[dynamo] `Random.__eq__` with `random.Random` gives a stale result (False instead of True) after the caller changes the `Random`"""
import random
import torch

a = random.Random(2)


def program(x, b):
    t = x + 1
    return a == b


def make_inputs():
    x = torch.ones(2)
    b = random.Random(0)
    return x, b


def drive(run, inputs):
    global a
    x, b = inputs
    out1 = run(x, b)
    a = b
    out2 = run(x, b)
    return out2
