"""[aot_eager] wrong shape for `data` and `view_as`"""
import torch


def program(x, y):
    x.data = y
    return x.view_as(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0]])
    return x, y
