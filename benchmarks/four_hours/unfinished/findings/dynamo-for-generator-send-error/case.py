"""[dynamo] AttributeError ''tuple_iterator' object has no attribute 'send'' for `for`, `generator.send` and `next`"""
import torch


def f(total):
    for _ in range(6):
        sent = (yield total)


def program(x):
    a = f(x)
    b = next(a)
    torch._dynamo.graph_break()
    c = (a.send(5), x + 1)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
