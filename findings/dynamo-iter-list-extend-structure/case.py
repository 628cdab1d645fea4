"""[dynamo] wrong result (list of 0 instead of list of 1) for `iter`, `list.extend` and `next`"""
import torch


def f():
    yield 1
    next(iter(()))


def program(x):
    t = x + 1
    a = []
    try:
        [].extend(f())
    except Exception as error:
        a.append(9)
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
