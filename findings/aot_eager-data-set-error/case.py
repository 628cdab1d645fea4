"""[aot_eager] AssertionError 'expected TensorAlias, got <class 'torch.Tensor'>' for `data` and `set` with an in-place write"""
import torch


def program(x, y):
    a = x.view_as(x)
    b = a.data
    b.set_(y)
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
