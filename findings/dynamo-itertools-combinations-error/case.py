"""[dynamo] ValueError 'r must be non-negative' for `itertools.combinations`"""
import itertools
import torch


def program(x):
    t = x + 1
    try:
        a = itertools.combinations([], -3)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
