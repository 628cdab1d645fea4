"""[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (list of 0 instead of list of 1)"""
import torch


def f(log):
    try:
        yield 1
    except ValueError:
        pass


def g(log):
    log.append((yield from f([])))


def program(x):
    t = x + 1
    a = []
    b = g(a)
    next(b)
    try:
        b.throw(ValueError())
    except (StopIteration, RuntimeError) as error:
        pass
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
