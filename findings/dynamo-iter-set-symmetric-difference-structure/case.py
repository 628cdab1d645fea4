"""[dynamo] wrong result (set of 1 instead of set of 2) for `iter`, `set.symmetric_difference` and `list_iterator` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, a):
    t = x + 1
    return {1}.symmetric_difference(iter(a))


def make_inputs():
    x = torch.ones(2)
    a = [3]
    return x, a
