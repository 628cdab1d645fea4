"""[dynamo] wrong result (NotImplementedType instead of list of 0) for `list.__add__` and `wrapper_descriptor`"""
import torch


def program(x):
    t = x + 1
    return list.__add__([], [])


def make_inputs():
    x = torch.ones(2)
    return (x,)
