"""[dynamo] wrong result (2 instead of 9) for `list.__setitem__`, `reversed` and `list_reverseiterator`"""
import torch


def program(x):
    t = x + 1
    a = [2]
    b = reversed(a)
    a[0] = 9
    return list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
