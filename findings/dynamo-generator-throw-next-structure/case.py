"""[dynamo] `generator.throw` with `next` and `yield from` gives a wrong result (RuntimeError instead of StopIteration)"""
import torch


def program(x):
    t = x + 1

    def f(log):
        try:
            yield 1
        except ValueError:
            pass

    def g(log):
        yield from f([])
    a = []
    b = g([])
    next(b)
    try:
        b.throw(ValueError())
    except (StopIteration, RuntimeError) as error:
        a.append(error)
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
