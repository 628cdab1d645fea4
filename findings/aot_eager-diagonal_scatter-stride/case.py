"""[aot_eager] different strides for `diagonal_scatter` with a non-leaf input, an input that is a view and an in-place write"""
import torch


def program(x, y):
    a = torch.diagonal_scatter(x, y)
    x.add_(1)
    return a


def make_inputs():
    a = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], requires_grad=True)
    b = a + 1
    x = b[:, ::2]
    y = torch.tensor([1.0, 2.0])
    return x, y
