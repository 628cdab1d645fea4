"""[dynamo] AssertionError 'Guard failed on the same frame it was created' for `mul` with `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    x *= y
    x.transpose_(0, 1)
    return x


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0, 2.0])
    return x, y
