"""[dynamo] `Random.shuffle` with `random.Random` gives a wrong result (4 instead of 1)"""
import random
import torch


def program(x, a24):
    model = 1
    v13 = 1
    v25 = [1, 4]
    r23 = random.Random(a24)
    r23.shuffle(v25)
    v15 = (x + 1, v25)
    return v15


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out16 = run(x, None)
    return out16
