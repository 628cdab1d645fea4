"""[dynamo] ValueError 'invalid literal for int() with base 10: 'ab'' for `Random.randint` and `random.Random`"""
import random
import torch


def program(x):
    t = x + 1
    try:
        a = random.Random(3).randint("ab", 0)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
