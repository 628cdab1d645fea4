"""[aot_eager] different strides for `grad`"""
import torch


def program(x, y):
    a = y.transpose(0, 1)
    return torch.autograd.functional.vjp(lambda t: t.sin(), a, x)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
