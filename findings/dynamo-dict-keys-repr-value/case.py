"""[dynamo] wrong result ('set()' instead of 'dict_keys([])') for `dict.keys`, `repr` and `dict_keys`"""
import torch

a = {}.keys()


def program(x):
    t = x + 1
    return repr(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
