"""[trace] aliasing changes from 'separate' to 'same object' for `to`"""
import torch


def program(x):
    a = 0 + x
    return a.type_as(a)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
