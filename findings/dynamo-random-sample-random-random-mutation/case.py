"""[dynamo] `Random.sample` with `random.Random` gives a wrong state after the call (8 instead of 16)"""
import random
import torch

a = random.Random(2)


def program(x):
    t = x + 1
    b = a.sample([1, 1.0, True, 0], 4)
    return 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
