"""[dynamo] `Random.shuffle` with `random.Random` and `dict` raises TypeError 'unhashable type: 'slice''"""
import random
import torch


def program(x):
    t = x + 1
    return random.Random(3).shuffle({})


def make_inputs():
    x = torch.ones(2)
    return (x,)
