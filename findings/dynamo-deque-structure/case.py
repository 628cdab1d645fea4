"""[dynamo] wrong result (deque of 6 instead of deque of 4) for `deque`"""
import collections
import torch


def program(x):
    t = x + 1
    return 2 * collections.deque([3, 2, 2], 4)


def make_inputs():
    x = torch.ones(2)
    return (x,)
