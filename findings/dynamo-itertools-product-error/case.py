"""[dynamo] ValueError 'repeat argument cannot be negative' for `itertools.product`"""
import itertools
import torch


def program(x):
    t = x + 1
    try:
        a = itertools.product(repeat=-2)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
