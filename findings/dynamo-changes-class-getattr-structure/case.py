"""[dynamo] stale result (None instead of 1) for `__getattr__` after the caller changes the `class` and changes the `int`"""
import torch


class A:
    def __getattr__(self, name):
        pass


def program(x):
    t = x + 1
    return A().c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    A.c = 1
    out2 = run(x)
    return out2
