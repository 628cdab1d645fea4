"""[dynamo] wrong result (deque of 6 instead of deque of 4) for `deque.__mul__`"""
import collections
import torch


def program(x):
    t = x + 1
    return collections.deque([1, 2], 4) * 3


def make_inputs():
    x = torch.ones(2)
    return (x,)
