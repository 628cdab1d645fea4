"""[aot_eager] AssertionError 'any_leaf=True != all_leaf=False for outer_indices=[0, 1]' for `detach` with aliased inputs and an in-place write"""
import torch


def program(x, y):
    a = x + 1
    y.detach().add_(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = x.view_as(x)
    return x, y
