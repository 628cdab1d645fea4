"""[dynamo] `is` with `dataclass` gives a stale result (False instead of True) after the caller changes the `dataclass`"""
import dataclasses
import torch


@dataclasses.dataclass
class Record:
    a: object


b = Record(a=3)
c = Record(a=3)


def program(x):
    t = x + 1
    return b is c


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global c
    (x,) = inputs
    out1 = run(x)
    c = b
    out2 = run(x)
    return out2
