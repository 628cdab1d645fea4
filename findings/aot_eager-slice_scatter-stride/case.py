"""[aot_eager] different strides for `slice_scatter` with an in-place write"""
import torch


def program(x, y):
    a = torch.slice_scatter(x[:, :-1], y)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0], [2.0]])
    return x, y
