"""[aot_eager] AssertionError 'incorrect out shape after application of ViewMeta sequence: (1,)...' for `getitem` with aliased inputs and an in-place write"""
import torch


def program(x, y):
    a = x[1:]
    y.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0])
    x = a[1:]
    y = x.view_as(x)
    return x, y
