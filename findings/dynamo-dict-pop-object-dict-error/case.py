"""[dynamo] `dict.pop` with `object.__dict__` raises KeyError ''b''"""
import torch

SETTINGS = {}


class Box:
    def __init__(self, a, b):
        self.b = 3


def program(x, c):
    c.__dict__.pop("b", None)
    return x + 1


def make_inputs():
    x = torch.ones(2)
    c = Box(3, 3)
    return x, c


def drive(run, inputs):
    x, c = inputs
    out1 = run(x, c)
    out2 = run(x, c)
    return ()
