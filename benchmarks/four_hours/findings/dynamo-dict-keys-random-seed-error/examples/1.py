"""[dynamo] `dict.keys` with `random.seed` and `dict_keys` raises AsPythonConstantNotImplementedError 'DictKeysVariable() is not a constant'"""
import random
import torch


def program(x):
    t = x + 1
    a = random.seed("c", {}.keys())
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
