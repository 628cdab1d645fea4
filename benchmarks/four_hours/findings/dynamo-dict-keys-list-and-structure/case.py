"""[dynamo] `dict.keys` with `list.__and__` and `dict_keys` gives a wrong result (2 instead of 2.0)"""
import torch


def program(x):
    t = x + 1
    return [2.0] & {2: 0.125}.keys()


def make_inputs():
    x = torch.ones(2)
    return (x,)
