"""[aot_eager] AssertionError 'aot_autograd() does not yet handle non-differentiable view input...' with aliased inputs, a non-leaf input and an in-place write"""
import torch


def program(x, y, z):
    a = x + 1
    y.add_(1)
    z.add_(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.detach()
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    z = a + 1
    return x, y, z
