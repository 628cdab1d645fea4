"""[aot_eager] different strides for `select_scatter` with an in-place write"""
import torch


def program(x, y):
    a = torch.select_scatter(y[:, :, 2], x, 0, 2)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = (torch.arange(18.0) % 16 + 1).reshape(3, 2, 3)
    return x, y
