"""[aot_eager] AssertionError 'Encountered a set_ on a graph input, but the input has other...' for `data` with an in-place write"""
import torch


def program(x, y):
    x.data = y
    x.add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
