"""[dynamo] `dict.items` with `dict.keys` and `dict_items.__lt__` gives a wrong result (NotImplementedType instead of False)"""
import torch

a = {}.items()


def program(x):
    b = x + 1
    return a.__lt__({}.keys())


def make_inputs():
    x = torch.ones(2)
    return (x,)
