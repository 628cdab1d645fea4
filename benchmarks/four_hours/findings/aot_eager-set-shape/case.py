"""[aot_eager] `set` gives the result shape (1, 2) instead of (2,), given an in-place write"""
import torch


def program(x, y):
    a = y + 1
    a.set_(x)
    x.unsqueeze_(0)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
