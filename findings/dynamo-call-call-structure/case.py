"""[dynamo] replacing a class's `__call__` goes unnoticed for an instance built in compiled code"""
import torch


class A:
    def __call__(*rest, j=1):
        pass


def program(x):
    t = x + 1
    return A()()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    A.__call__ = lambda *args: 7
    out2 = run(x)
    return out2
