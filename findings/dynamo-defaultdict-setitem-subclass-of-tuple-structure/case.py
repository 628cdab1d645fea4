"""[dynamo] `defaultdict.__setitem__` with `subclass of tuple` gives a wrong result (Row of 0 instead of Row of 1)"""
import collections
import torch


class Row(tuple):
    pass


def program(x):
    t = x + 1
    a = collections.defaultdict()
    a[0] = 9
    return Row(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
