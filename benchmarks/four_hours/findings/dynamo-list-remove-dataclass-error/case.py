"""[dynamo] `list.remove` with `dataclass` raises NotImplementedError 'currently can't reconstruct arbitrary frozen dataclass instances'"""
import dataclasses
import torch


@dataclasses.dataclass(frozen=True)
class Record:
    a: object


def program(x):
    t = x + 1
    try:
        b = [1, Record(4)].remove("d")
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
