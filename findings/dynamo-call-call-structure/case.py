"""[dynamo] stale result (None instead of 7) for `__call__` after the caller uses `__call__`"""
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
