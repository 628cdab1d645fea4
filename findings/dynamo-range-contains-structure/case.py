"""[dynamo] wrong result (0 instead of False) for `range.__contains__`"""
import torch


def program(x):
    a = x + 1
    return 2 in range(2)


def make_inputs():
    x = torch.ones(2)
    return (x,)
