"""[dynamo] wrong result (None instead of 2) for `deque.maxlen`"""
import collections
import torch

a = collections.deque(maxlen=2)


def program(x):
    t = x + 1
    return a.maxlen


def make_inputs():
    x = torch.ones(2)
    return (x,)
