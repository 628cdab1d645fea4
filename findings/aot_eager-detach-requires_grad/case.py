"""[aot_eager] requires_grad is lost for `detach` with an in-place write"""
import torch


def program(x, y):
    a = y.detach()
    a.add_(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
