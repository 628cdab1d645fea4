"""[dynamo] `dict.__ior__` gives a wrong result (-1 instead of 1)"""
import torch

a = "c"


def program(x):
    t = x + 1
    b = {}
    b |= {"c": 1, a: -1, "c": 1}
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
