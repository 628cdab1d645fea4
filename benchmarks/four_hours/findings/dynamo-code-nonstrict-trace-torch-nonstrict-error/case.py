"""[dynamo] `nonstrict_trace` with `torch.nonstrict_trace` raises AssertionError 'Error: nonstrict-traced functions must return the same output shape...' after the caller uses `__code__`"""
import torch


@torch._dynamo.nonstrict_trace
def f(k, j):
    return ()


def program(x):
    a = f(x + 1, 1)
    return ()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    f.__wrapped__.__code__ = (lambda *args: 5).__code__
    out2 = run(x)
    return ()
