"""[dynamo] `deque.__add__` with `subclass of deque` gives a wrong result (deque of 0 instead of A of 0)"""
import collections
import torch


class A(collections.deque):
    pass


def program(x):
    t = x + 1
    a = A()
    return a + a


def make_inputs():
    x = torch.ones(2)
    return (x,)
