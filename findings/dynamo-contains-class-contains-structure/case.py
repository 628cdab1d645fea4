"""[dynamo] `__contains__` with `class.__contains__` and `subclass of class` gives a wrong result (None instead of False)"""
import torch


class A(type):
    def __contains__(cls, k):
        pass


class B(metaclass=A):
    pass


def program(x):
    t = x + 1
    return 1 in B


def make_inputs():
    x = torch.ones(2)
    return (x,)
