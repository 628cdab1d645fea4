"""[trace] wrong gradient for `clamp`"""
import torch


def program(x, y):
    return (x + 1).clamp(max=y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
