"""[dynamo] `object.__setattr__` makes the result None instead of a tensor after the caller changes the `object` and passes one object twice"""
import torch


class Box:
    def __init__(self):
        self.a = None


def program(x, a, b):
    t = x + 1
    a.a = x
    return b.a


def make_inputs():
    x = torch.ones(2)
    a = Box()
    b = Box()
    return x, a, b


def drive(run, inputs):
    x, a, b = inputs
    out1 = run(x, a, b)
    a = Box()
    b = a
    out2 = run(x, a, b)
    return (out2,)
