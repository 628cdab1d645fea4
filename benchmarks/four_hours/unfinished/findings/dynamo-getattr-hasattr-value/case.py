"""[dynamo] `__getattr__` is not tried when a property raises `AttributeError`"""
import torch


class A:
    @property
    def b(self):
        raise AttributeError()

    def __getattr__(self, name):
        pass


def program(x):
    t = x + 1
    return hasattr(A(), "b")


def make_inputs():
    x = torch.ones(2)
    return (x,)
