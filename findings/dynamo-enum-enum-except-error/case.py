"""[dynamo] ValueError '0 is not a valid Color' for `enum.Enum` and `except`"""
import enum
import torch


class Color(enum.Enum):
    RED = 1


def program(x):
    t = x + 1
    try:
        a = Color(0)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
