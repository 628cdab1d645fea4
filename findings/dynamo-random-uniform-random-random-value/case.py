"""[dynamo] wrong result ([9.104308, 9.104308] instead of [9.030447, 9.030447]) for `Random.uniform`, `random.Random` and `dataclass`"""
import dataclasses
import random
import torch


@dataclasses.dataclass
class Record:
    a: object


def program(x, b=Record(random.Random(2))):
    return x + b.a.uniform(0, 9)


def make_inputs():
    x = torch.ones(2)
    return (x,)
