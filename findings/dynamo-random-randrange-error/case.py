"""[dynamo] ValueError 'empty range for randrange()' for `random.randrange`"""
import random
import torch


def program(x):
    t = x + 1
    try:
        a = random.randrange(0)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
