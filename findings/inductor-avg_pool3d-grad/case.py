"""[inductor] `avg_pool3d` with `ceil_mode` has too small a gradient where a window overhangs"""
import torch


def program(x):
    return torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True)


def make_inputs():
    x = (torch.arange(24.0) % 16 + 1).reshape(2, 2, 2, 3).requires_grad_()
    return (x,)
