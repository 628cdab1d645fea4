"""[dynamo] `deque.__setitem__` with `for` gives a wrong result (2 instead of 3)"""
import collections
import torch


def program(x):
    t = x + 1
    a = collections.deque([1, 2])
    b = []
    for k in a:
        b.append(k)
        a[1] = 3
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
