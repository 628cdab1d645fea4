"""[dynamo] IndexError 'Replacement index 0 out of range for positional args tuple' for `format` and `dict`"""
import torch


def program(x):
    t = x + 1
    a = format({})
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
