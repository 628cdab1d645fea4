"""[aot_eager] RuntimeError 'setStorage: sizes [4], strides [1], storage offset 0, and itemsize 8...' for `flatten` and `view_as_real` with complex tensors, `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    a = torch.view_as_real(x).flatten()
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    return (x,)
