"""[dynamo] `itertools.accumulate` with `accumulate` and `subclass of tuple` gives a wrong result (Row of 0 instead of Row of 1)"""
import itertools
import torch


class Row(tuple):
    pass


def program(x):
    t = x + 1
    return Row(itertools.accumulate("a"))


def make_inputs():
    x = torch.ones(2)
    return (x,)
