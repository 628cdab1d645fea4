"""[dynamo] wrong state after the call (set of 1 instead of set of 0) for `set.__isub__`"""
import torch


def program(x, a):
    t = x + 1
    a -= {3}
    return


def make_inputs():
    x = torch.ones(2)
    a = {3}
    return x, a
