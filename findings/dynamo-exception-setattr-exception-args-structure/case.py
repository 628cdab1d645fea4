"""[dynamo] wrong result (tuple of 0 instead of tuple of 1) for `exception.__setattr__`, `exception.args` and `raise`"""
import torch


class Problem(Exception):
    pass


def program(x):
    t = x + 1
    a = Problem()
    a.args = (4,)
    try:
        raise a
    except Exception as error:
        b = error.args
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
