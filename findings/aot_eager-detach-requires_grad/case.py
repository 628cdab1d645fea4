"""[aot_eager] a detached input loses the gradient history that an in-place write gives it"""
import torch


def program(x, y):
    a = y.detach()
    a.add_(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
