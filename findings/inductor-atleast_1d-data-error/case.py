"""[inductor] AssertionError in check for `atleast_1d` and `data`"""
import torch


def program(x, y):
    a = x + 1
    x.data = y
    return torch.atleast_1d(a)


def make_inputs():
    x = torch.tensor(1.0)
    y = torch.tensor([1.0, 2.0])
    return x, y
