"""[dynamo] stale result ([3.124433, 3.124433] instead of [9.604308, 9.604308]) for `Random.uniform`, `random.Random` and `float` after the caller changes the `Random`"""
import random
import torch


def program(x, a):
    return x + a.uniform(0, 9)


def make_inputs():
    x = torch.ones(2)
    a = random.Random(4)
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = random.Random(2)
    out2 = run(x, a)
    return out2
