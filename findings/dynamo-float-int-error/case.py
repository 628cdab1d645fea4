"""[dynamo] RecursionError 'maximum recursion depth exceeded' for `float`, `int` and `Enum` with `dynamo.cache_size_limit` set"""
import enum
import torch

SETTINGS = {"dynamo.cache_size_limit": 1}


class Level(int, enum.Enum):
    LOW = 0
    HIGH = 2


def program(x, a, b, c, d=2):
    t = x + 1
    e = float(c)
    return


def make_inputs():
    x = torch.arange(1.0, 4)
    a = -2
    b = ["d"]
    c = Level.LOW
    return x, a, b, c
