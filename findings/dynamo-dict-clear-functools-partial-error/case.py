"""[dynamo] `dict.clear` with `functools.partial` and `partial.keywords` raises AssertionError 'mutation_type is None for ConstDictVariable() in...'"""
import functools
import torch


def mix(*, c=3):
    pass


def program(x):
    t = x + 1
    functools.partial(mix).keywords.clear()
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
