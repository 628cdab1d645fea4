"""[dynamo] AttributeError ''SymNodeVariable' object has no attribute 'value'' for `__len__` and `object.__bool__` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


class A:
    size = 1

    def __len__(self):
        return self.size


def program(x, a):
    b = not a
    c = x + 1
    return


def make_inputs():
    x = torch.ones(2)
    a = A()
    return x, a
