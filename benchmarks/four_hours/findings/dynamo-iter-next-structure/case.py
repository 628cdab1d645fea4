"""[dynamo] `__iter__` with `__next__` and `int.__isub__` gives a wrong result (Row of 4 instead of Row of 0)"""
import torch


class A:
    left = 4

    def __iter__(self):
        return self

    def __next__(self):
        if self.left <= 0:
            raise StopIteration
        self.left -= 1


class Row(tuple):
    pass


def program(x):
    t = x + 1
    a = A()
    b = list(a)
    return Row(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
