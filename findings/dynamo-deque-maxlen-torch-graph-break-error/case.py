"""[dynamo] TypeError 'unsupported operand type(s) for +: 'NoneType' and 'int'' for `deque.maxlen` and `torch.graph_break`"""
import collections
import torch


class A:
    make = lambda cls, k: k + 1


def program(x, a):
    b = a.maxlen
    torch._dynamo.graph_break()
    t = x + 1
    c = A().make(b)
    return


def make_inputs():
    x = torch.ones(2)
    a = collections.deque(maxlen=2)
    return x, a
