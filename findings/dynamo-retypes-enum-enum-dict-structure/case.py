"""[dynamo] changing an argument goes unnoticed if it was first an enum member also read as a global"""
import enum
import torch


class Color(enum.Enum):
    BLUE = 1


class Access:
    pass


def program(x, a):
    value = x + 1
    return {Color.BLUE: 3, a: 2}


def make_inputs():
    x = torch.ones(2)
    a = Color.BLUE
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    a = Access
    out2 = run(x, a)
    return out2
