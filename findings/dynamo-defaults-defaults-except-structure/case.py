"""[dynamo] `defaults` with `except` gives a stale result ('refused' instead of None) after the caller uses `__defaults__`"""
import torch


def mix(a, b=2):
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
    mix.__defaults__ = (3, 2)
    out2 = run(x)
    return out2
