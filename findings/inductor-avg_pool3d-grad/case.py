"""[inductor] wrong gradient for `avg_pool3d`"""
import torch


def program(x):
    return torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True)


def make_inputs():
    x = (torch.arange(24.0) % 16 + 1).reshape(2, 2, 2, 3).requires_grad_()
    return (x,)
