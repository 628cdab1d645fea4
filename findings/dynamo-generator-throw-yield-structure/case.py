"""[dynamo] wrong result (list of 1 instead of list of 0) for `generator.throw` and `yield`"""
import torch


def program(x):
    t = x + 1

    def f(log):
        yield 3
    a = []
    b = f([])
    try:
        b.throw(KeyError)
    except KeyError as error:
        pass
    a.append(list(b))
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
