"""[dynamo] TypeError 'K21() takes no arguments' for `__call__` and `subclass of class`"""
import torch


class M20(type):
    def __call__(cls, k):
        pass


class K21(metaclass=M20):
    pass


def program(x):
    t = x + 1
    return K21(1)


def make_inputs():
    x = torch.ones(2)
    return (x,)
