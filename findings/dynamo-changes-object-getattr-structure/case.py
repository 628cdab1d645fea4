"""[dynamo] stale result (None instead of 2) for `__getattr__` after the caller changes the `object` and replaces the `NoneType` by another type"""
import torch


class A:
    def __getattr__(self, name):
        pass


a = A()


def program(x):
    t = x + 1
    return a.c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.c = 2
    out2 = run(x)
    return out2
