"""[dynamo] wrong state after the call (None instead of 4) for `deque.appendleft`"""
import collections
import torch

a = collections.deque([None], maxlen=2)


def program(x):
    t = x + 1
    a.appendleft(4)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
