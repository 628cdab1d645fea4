"""[aot_eager] the backward recomputes from an input that the forward overwrote, giving a wrong gradient"""
import torch


def program(x, y):
    a = y * x.sin()
    x.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
