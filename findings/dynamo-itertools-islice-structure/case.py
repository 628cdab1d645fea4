"""[dynamo] `itertools.islice` with a negative stop raises no `ValueError` when it is called"""
import itertools
import torch


def program(x):
    t = x + 1
    try:
        a = itertools.islice(1, -2)
        b = None
    except ValueError:
        b = "raised"
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
