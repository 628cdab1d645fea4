"""[aot_eager] AssertionError 'expected 0 forward output tokens, got 1' for `cholesky` with aliased inputs and an in-place write"""
import torch


def program(x, y, z, w):
    a = x + 1
    b = torch.linalg.cholesky(y)
    z.add_(1)
    c, d = w.unbind()
    return c


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[2.5, 0.5], [0.5, 0.5]])
    z = x.view_as(x)
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y, z, w
