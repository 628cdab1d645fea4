"""[dynamo] replacing a class's property goes unnoticed for an instance built in compiled code"""
import torch


class A:
    @property
    def a(self):
        pass


def program(x):
    t = x + 1
    return A().a


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    A.a = 9
    out2 = run(x)
    return out2
