"""[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (RuntimeError instead of StopIteration)"""
import torch


def f(x, a):
    b = []
    c = g([])
    next(c)
    try:
        c.throw(KeyError)
    except (StopIteration, RuntimeError) as error:
        b.append(error)
    d = b
    yield d


def h(log):
    try:
        yield 1
    except KeyError:
        pass


def g(log):
    yield from h([])


def program(x):
    t = x + 1
    return [*f(x, x)]


def make_inputs():
    x = torch.ones(2)
    return (x,)
