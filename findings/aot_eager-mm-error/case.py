"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `mm` with aliased inputs, a non-leaf input and an in-place write"""
import torch


def program(x, y):
    y.add_(1)
    return y.mm(x)


def make_inputs():
    a = torch.zeros(0, 2, requires_grad=True)
    x = a + 1
    y = x.transpose(0, 1)
    return x, y
