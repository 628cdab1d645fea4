"""[dynamo] a caught `TypeError` for a missing argument is still raised after the caller extends `__defaults__`"""
import torch


def mix(a):
    pass


def program(x):
    t = x + 1
    try:
        c = mix()
    except TypeError:
        c = "refused"
    return c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    mix.__defaults__ = (3,)
    out2 = run(x)
    return out2
