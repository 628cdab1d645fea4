"""[aot_eager] aliasing changes from 'same object' to 'separate' for `getitem`"""
import torch


def program(x):
    a = x[1:0:2]
    return a.contiguous(), a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
