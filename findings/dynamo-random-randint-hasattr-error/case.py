"""[dynamo] `Random.randint` with `hasattr` and `random.Random` raises NameError 'name 'random_value_0' is not defined'"""
import random
import torch


def program(x):
    a = hasattr(random.Random(1).randint(1, 99), "keys")
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
