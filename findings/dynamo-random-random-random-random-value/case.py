"""[dynamo] wrong result ([1.344422, 1.344422] instead of [1.257954, 1.257954]) for `Random.random`, `random.Random` and `float`"""
import random
import torch


def program(x, a=random.Random(0)):
    return x + a.random()


def make_inputs():
    x = torch.ones(2)
    return (x,)
