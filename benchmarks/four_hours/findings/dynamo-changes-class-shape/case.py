"""[dynamo] a program gives the result shape (2,) instead of () after the caller changes the `class` and replaces the `function` by another type"""
import torch


class A:
    def step(self, k):
        return k


class B(A):
    pass


class C(B):
    pass


def program(x):
    t = x + 1
    return C().step(x)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    A.step = min
    out2 = run(x)
    return out2
