"""[dynamo] wrong result (deque of 4 instead of deque of 3) for `deque.__add__`"""
import collections
import torch

a = collections.deque([0], maxlen=3)


def program(x):
    t = x + 1
    return a + collections.deque([0, 4, 1])


def make_inputs():
    x = torch.ones(2)
    return (x,)
