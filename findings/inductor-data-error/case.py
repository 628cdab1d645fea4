"""[inductor] AssertionError 'wrong number of dimensions0 for op: input' for `data`"""
import torch


def program(x, y):
    x.data = y


def make_inputs():
    x = torch.tensor(1.0)
    y = torch.tensor([1.0, 2.0])
    return x, y
