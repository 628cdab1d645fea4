"""[dynamo] IndexError 'list index out of range' for `finally`, `generator.throw` and `next`"""
import torch


def f(log):
    try:
        yield 1
    finally:
        pass


def program(x):
    t = x + 1
    a = f([])
    next(a)
    try:
        a.throw(KeyError)
    except KeyError as error:
        pass
    list(a)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
