"""[dynamo] `iter` with `set.isdisjoint` and `*` gives a wrong result (list of 1 instead of list of 0)"""
import torch


def program(x):
    t = x + 1
    a = iter([1])
    b = {*()}.isdisjoint(a)
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
