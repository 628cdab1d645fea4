"""[dynamo] `dataclass.__dict__` with `dict.setdefault` gives a wrong state after the call ([0.5, 0.5] instead of [1, 1])"""
import dataclasses
import torch


@dataclasses.dataclass()
class Record:
    a: object


b = Record(12)


def program(x):
    t = x + 1
    b.__dict__.setdefault("d", x)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
