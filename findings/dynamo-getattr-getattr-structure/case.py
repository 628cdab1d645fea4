"""[dynamo] wrong result (None instead of 'b') for `__getattr__`, `getattr` and `property`"""
import torch


class A:
    @property
    def b(self):
        raise AttributeError()

    def __getattr__(self, name):
        return "b"


def program(x):
    t = x + 1
    return getattr(A(), "b", None)


def make_inputs():
    x = torch.ones(2)
    return (x,)
