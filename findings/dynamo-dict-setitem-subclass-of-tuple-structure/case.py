"""[dynamo] `dict.__setitem__` with `subclass of tuple` gives a wrong result (Row of 1 instead of Row of 0)"""
import torch


class Row(tuple):
    pass


def program(x):
    t = x + 1
    a = {}
    b = Row(a)
    a[0] = 9
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
