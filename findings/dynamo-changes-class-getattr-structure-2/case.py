"""[dynamo] `getattr` gives a stale result ('raised' instead of None) after the caller changes the `class` and changes the `int`"""
import torch


class Slotted:
    def __init__(self, a, b):
        pass


def program(x):
    t = x + 1
    try:
        c = getattr(Slotted(3.75, 3), "d")
        d = None
    except AttributeError:
        d = "raised"
    return d


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    Slotted.d = 4
    out2 = run(x)
    return out2
