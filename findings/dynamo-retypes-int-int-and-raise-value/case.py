"""[dynamo] `int.__and__` with `raise` and `exception` gives a stale result after the caller replaces the `int` by another type"""
import torch


def f():
    a = 2 & b
    raise 1


b = 1


def program(x):
    t = x + 1
    try:
        f()
    except Exception as error:
        c = error
    return c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global b, f
    (x,) = inputs
    out1 = run(x)
    b = 0.0
    out2 = run(x)
    return out2
