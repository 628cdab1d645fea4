"""[dynamo] `Random.randint` with `int.__xor__` and `random.Random` gives a wrong result (NotImplementedType instead of 0)"""
import random
import torch


def program(x):
    t = x + 1
    return 8 .__xor__(random.Random(2).randint(1, 99))


def make_inputs():
    x = torch.ones(2)
    return (x,)
