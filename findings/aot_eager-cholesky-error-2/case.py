"""[aot_eager] StopIteration in _lazy_forward for `cholesky` with aliased inputs and an in-place write"""
import torch


def program(x, y, z):
    a = x + 1
    b = torch.linalg.cholesky(y)
    z.add_(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[2.5, 0.5], [0.5, 0.5]])
    z = x.view_as(x)
    return x, y, z
