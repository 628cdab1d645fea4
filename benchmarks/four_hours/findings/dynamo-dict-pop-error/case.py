"""[dynamo] `dict.pop` raises KeyError '3'"""
import torch

a = {1: 3, 3: 4}


def program(x):
    t = x + 1
    return (a.pop(3, 2),)


def make_inputs():
    x = torch.ones(2)
    return (x,)
