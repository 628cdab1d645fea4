"""[dynamo] `comprehension` with `itertools.groupby` and `_grouper` makes two outputs separate copies instead of one object"""
import itertools
import torch


def program(x):
    t = x + 1
    return [(k, list(g)) for k, g in itertools.groupby([[]])]


def make_inputs():
    x = torch.ones(2)
    return (x,)
