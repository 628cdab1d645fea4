"""[dynamo] `dict.items` with `dict.keys` and `dict_items.__gt__` gives a wrong result (NotImplementedType instead of False)"""
import torch

a = {}.items()


def program(x):
    t = x + 1
    return a.__gt__({}.keys())


def make_inputs():
    x = torch.ones(2)
    return (x,)
