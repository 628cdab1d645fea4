"""[aot_eager] AssertionError 'aot_autograd() does not yet handle non-differentiable view input...' with aliased inputs and an in-place write"""
import torch


def program(x, y):
    a = x + 1
    y.add_(1)


def make_inputs():
    a = torch.tensor([1.0, 2.0])
    x = a.view_as(a)
    y = x.detach()
    return x, y
