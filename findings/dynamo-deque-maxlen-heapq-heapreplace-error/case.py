"""[dynamo] TypeError ''<' not supported between instances of 'NoneType' and 'int'' for `deque.maxlen` and `heapq.heapreplace`"""
import collections
import heapq
import torch


def program(x, a):
    t = x + 1
    b = heapq.heapreplace([12, 12], a.maxlen)
    return


def make_inputs():
    x = torch.ones(2)
    a = collections.deque(maxlen=3)
    return x, a
