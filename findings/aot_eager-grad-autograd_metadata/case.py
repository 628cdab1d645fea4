"""[aot_eager] different is_leaf for `grad`"""
import torch


def program(x, y):
    (a,) = torch.autograd.grad(x + 1, x, y, create_graph=True)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
