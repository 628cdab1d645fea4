"""[dynamo] wrong result ('deque([])' instead of 'deque([], maxlen=2)') for `repr` and `deque`"""
import collections
import torch

a = collections.deque(maxlen=2)


def program(x):
    t = x + 1
    return repr(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
