"""[dynamo] `copy.copy` with `Module` and `defaultdict` gives a stale result (defaultdict of [] instead of defaultdict of ['type']) after the caller changes the `defaultdict` and changes the `torch.dtype`"""
import collections
import copy
import torch


class Color:
    pass


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a7 = collections.defaultdict()

    def forward(self, x):
        t = x + 1
        return copy.copy(self.a7)


program = Model()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    program.a7[Color] = torch.float32
    out2 = run(x)
    return out2
