"""[aot_eager] NotImplementedError 'Subtraction, the `-` operator, with two bool tensors is not supported' for `expand_as` with bool tensors, `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    a = y.expand_as(x)
    a.mul_(a)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([True, False], dtype=torch.bool)
    return x, y
