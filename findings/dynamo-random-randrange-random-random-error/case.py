"""[dynamo] `Random.randrange` with `random.Random` raises ValueError 'invalid literal for int() with base 10: 'd''"""
import random
import torch


def program(x):
    t = x + 1
    try:
        a = random.Random(2).randrange("d")
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
