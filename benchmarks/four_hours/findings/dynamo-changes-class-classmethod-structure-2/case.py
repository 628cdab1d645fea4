"""[dynamo] `classmethod` gives a stale result (class B instead of class A) after the caller changes the `class` and changes the `method`"""
import torch


class A:
    @classmethod
    def make(cls, k):
        return cls


class B(A):
    pass


def program(x):
    t = x + 1
    return B().make(1)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    B.make = A.make
    out2 = run(x)
    return out2
