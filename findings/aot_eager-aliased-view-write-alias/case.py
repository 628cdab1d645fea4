"""[aot_eager] aliasing changes from 'same object' to 'separate' with aliased inputs and an in-place write"""
import torch


def program(x, y, z):
    a = x + 1
    y.add_(1)
    return z


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.view_as(x)
    z = torch.zeros(0)
    return x, y, z
