"""[aot_eager] RuntimeError 'Cannot call numel() on tensor with symbolic sizes/strides' with aliased inputs, `dynamic` set, a multi-output view and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    y.add_(1)
    a, b = x.unbind()
    return b


def make_inputs():
    y = torch.tensor([1.0, 2.0])
    x = y.view_as(y)
    return x, y
