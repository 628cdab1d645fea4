"""[dynamo] `__contains__` with `class.__contains__` and `dict.__getitem__` raises KeyError '3'"""
import torch


class A(type):
    def __contains__(cls, k):
        return 3


class B(metaclass=A):
    pass


def program(x):
    t = x + 1
    a = 1 in B
    torch._dynamo.graph_break()
    b = {True: None}[a]
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
