"""[dynamo] `functools.reduce` with `max` gives a wrong result"""
import functools
import torch


def program(x):
    t = x + 1
    a = []
    a.append(functools.reduce(max, [4], torch.full((), 3.0)))
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
