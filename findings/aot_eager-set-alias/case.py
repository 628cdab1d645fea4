"""[aot_eager] aliasing changes from 'shares memory' to 'same object' for `set` with an in-place write"""
import torch


def program(x, y):
    a = x + 1
    a.set_(y)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
