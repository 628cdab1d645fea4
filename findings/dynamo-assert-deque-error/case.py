"""[dynamo] NotImplementedError 'argument of type: <class 'collections.deque'>' for `assert` and `deque`"""
import collections
import torch


def program(x):
    t = x + 1
    assert collections.deque(torch.ones(2))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
