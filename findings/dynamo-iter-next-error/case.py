"""[dynamo] TypeError 'object of type 'K1' has no len()' for `__iter__`, `__next__` and `raise`"""
import torch


class K1:
    def __iter__(self):
        return self

    def __next__(self):
        raise StopIteration


def program(x, a3):
    v2 = list(a3)
    return x + 1


def make_inputs():
    x = torch.ones(2)
    a3 = K1()
    return x, a3
