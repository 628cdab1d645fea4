"""[dynamo] `dataclass.__ne__` gives a stale result (True instead of False) after the caller changes the `object`"""
import dataclasses
import torch


@dataclasses.dataclass(eq=False)
class Record:
    a: object


b = Record(a=1)
c = Record(a=1)


def program(x):
    t = x + 1
    return b != c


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
