"""[dynamo] wrong result (None instead of 'done') for `yield`, `yield from` and `generator`"""
import torch


def countdown(n):
    yield 0
    return "done"


def program(x):
    t = x + 1

    def f(n):
        result = (yield from countdown(0))
        yield result
    return list(f(0))


def make_inputs():
    x = torch.ones(2)
    return (x,)
