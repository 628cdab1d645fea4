"""[dynamo] TypeError 'not enough arguments for format string' for `str` and `namedtuple`"""
import collections
import torch


def program(x):
    t = x + 1
    a = str(collections.namedtuple("Point", "a")(3))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
