"""[inductor] wrong result for `scatter` and `setitem` with bool tensors, integer tensors and an in-place write on a later call"""
import torch


def program(x, y, z, w):
    a = w.scatter(-1, x, y)
    a[z] = 1
    return a


def make_inputs():
    x = torch.tensor([0, 1], dtype=torch.int64)
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([True, False], dtype=torch.bool)
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w
