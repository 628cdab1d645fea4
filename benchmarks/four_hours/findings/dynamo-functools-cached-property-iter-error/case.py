"""[dynamo] `functools.cached_property` with `iter` and `itertools.starmap` raises ObservedTypeError 'raised exception TypeError(''int' object is not callable')'"""
import functools
import itertools
import torch


class A:
    @functools.cached_property
    def a(self):
        pass


def program(x):
    b = iter(x)
    c = x + 1
    d = itertools.starmap(2, b)
    e = A().a
    return list(b), list(d)


def make_inputs():
    x = torch.ones(2)
    return (x,)
