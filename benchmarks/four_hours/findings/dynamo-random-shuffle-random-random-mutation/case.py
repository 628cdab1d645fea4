"""[dynamo] `Random.shuffle` with `random.Random` gives a wrong state after the call (5 instead of 6)"""
import random
import torch

a = random.Random(2)


def program(x):
    t = x + 1
    a.shuffle([4, 12])
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
