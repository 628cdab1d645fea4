"""[dynamo] wrong result ('set()' instead of 'dict_keys([])') for `dict.keys`, `dict_keys.__repr__` and `method-wrapper`"""
import torch


def program(x, a):
    t = x + 1
    return a.__repr__()


def make_inputs():
    x = torch.ones(2)
    a = {}.keys()
    return x, a
