"""[aot_eager] AssertionError 'outs_to_grad length (2) != tangents length (1)' for `no_grad` with aliased inputs, a non-leaf input and an in-place write"""
import torch


def program(x, y):
    a = x + 1
    with torch.no_grad():
        y.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    y = x.view_as(x)
    return x, y
