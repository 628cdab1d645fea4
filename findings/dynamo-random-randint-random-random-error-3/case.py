"""[dynamo] `Random.randint` with `random.Random` raises ValueError 'non-integer arg 1 for randrange()'"""
import random
import torch

a = random.Random(3)


def program(x):
    t = x + 1
    try:
        b = a.randint(0.5, 3)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
