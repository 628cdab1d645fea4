"""[dynamo] `deque.__getitem__` gives a wrong result (None instead of 'raised')"""
import collections
import torch


def program(x):
    t = x + 1
    try:
        a = collections.deque([1])[-2]
        b = None
    except IndexError:
        b = "raised"
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
