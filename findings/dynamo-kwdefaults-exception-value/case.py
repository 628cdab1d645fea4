"""[dynamo] `exception` gives a wrong result after the caller uses `__kwdefaults__`"""
import torch


def f():
    a = g()


def g(*, j=1, k=2):
    pass


def program(x):
    t = x + 1
    try:
        f()
    except Exception as error:
        b = error
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global f
    (x,) = inputs
    g.__kwdefaults__ = {}
    out1 = run(x)
    return out1
