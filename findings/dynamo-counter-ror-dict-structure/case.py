"""[dynamo] wrong result (Counter of [] instead of dict of []) for `Counter.__ror__`, `dict` and `method-wrapper`"""
import collections
import torch


def program(x):
    t = x + 1
    return collections.Counter().__ror__(collections.Counter())


def make_inputs():
    x = torch.ones(2)
    return (x,)
