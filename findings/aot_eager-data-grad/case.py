"""[aot_eager] wrong second-order gradient for `data`"""
import torch


def program(x, y):
    x.data = y
    return x + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
