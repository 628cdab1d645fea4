"""[aot_eager] RuntimeError 'shape '[]' is invalid for input of size 2' for `set` with an in-place write"""
import torch


def program(x, y):
    a = x.sum()
    a.set_(y)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
