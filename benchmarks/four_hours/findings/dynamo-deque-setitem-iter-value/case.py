"""[dynamo] `deque.__setitem__` with `iter` and `_deque_iterator` gives a wrong result (1 instead of 9)"""
import collections
import torch


def program(x):
    t = x + 1
    a = collections.deque([1, 2])
    b = iter(a)
    a[0] = 9
    return list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
