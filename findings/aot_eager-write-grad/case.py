"""[aot_eager] wrong gradient with an in-place write"""
import torch


def program(x, y):
    a = y * x.sin()
    x.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
