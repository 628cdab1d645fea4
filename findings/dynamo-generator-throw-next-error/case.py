"""[dynamo] AssertionError 'expected len(self.stack) >= 2 to be true' for `generator.throw`, `next` and `yield`"""
import torch


def f(log):
    yield 1


def g(log):
    yield from f([])


def program(x):
    t = x + 1
    a = g([])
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
