"""[aot_eager] `permute` with `tril` gives a wrong result, given an in-place write"""
import torch


def program(x, y):
    a = y.permute(0, 3, 1, 2)
    torch.tril(x, out=a)
    return a


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y
