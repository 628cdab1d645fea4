"""[dynamo] wrong state after the call (1 instead of 2) for `deque.extendleft`"""
import collections
import torch


def program(x, a):
    b = x + 1
    a.extendleft(b)
    return b


def make_inputs():
    x = torch.ones(2)
    a = collections.deque([1, 2, 3, 4], 5)
    return x, a
