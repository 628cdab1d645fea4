"""[dynamo] an object stays truthy after the caller gives its class a `__len__` that makes it empty"""
import torch


class Box:
    def __init__(self, a, b):
        pass


def program(x):
    t = x + 1
    return Box(2, 1) or 2


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global g14
    (x,) = inputs
    out1 = run(x)
    Box.__len__ = lambda self: False
    out2 = run(x)
    return out2
