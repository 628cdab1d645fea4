"""[dynamo] wrong state after the call (set of 1 instead of set of 0) for `generator expression`, `set.difference_update` and `generator`"""
import torch

a = {1}


def program(x):
    b = a.difference_update((1 for k in [1]))
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
