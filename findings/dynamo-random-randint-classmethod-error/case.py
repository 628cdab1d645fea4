"""[dynamo] AttributeError 'type object 'K6' has no attribute '<lambda>'' for `Random.randint`, `classmethod` and `random.Random`"""
import random
import torch


class K6:
    make = classmethod(lambda cls, k: k + 1)


def program(x):
    v7 = K6.make(random.Random(2).randint(1, 99))
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
