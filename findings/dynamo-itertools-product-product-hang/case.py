"""[dynamo] `itertools.product` with `product` hangs"""
import itertools
import torch


def program(x):
    a = itertools.product([2, 2, 1, 1], repeat=12)
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
