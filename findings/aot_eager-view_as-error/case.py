"""[aot_eager] RuntimeError 'shape '[1]' is invalid for input of size 2' for `view_as` with aliased inputs and an in-place write"""
import torch


def program(x, y):
    a = x.view_as(x)
    y.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0])
    x = a[1:]
    y = x.view_as(x)
    return x, y
