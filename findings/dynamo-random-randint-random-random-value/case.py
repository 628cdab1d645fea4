"""[dynamo] wrong result ([8.5, 8.5] instead of [12.5, 12.5]) for `Random.randint` and `random.Random`"""
import random
import torch


def program(x, a=lambda k=random.Random(2): k):
    return x + a().randint(1, 99)


def make_inputs():
    x = torch.ones(2)
    return (x,)
