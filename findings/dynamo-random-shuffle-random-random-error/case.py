"""[dynamo] `Random.shuffle` with `random.Random` and `dict` raises KeyError '0'"""
import random
import torch


def program(x):
    t = x + 1
    a = random.Random(0).shuffle({"c": 7})
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
