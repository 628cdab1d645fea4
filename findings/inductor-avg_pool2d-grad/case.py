"""[inductor] `avg_pool2d` with `ceil_mode` has too small a gradient where a window overhangs"""
import torch


def program(x):
    return torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True)


def make_inputs():
    x = torch.tensor([[[1.0], [2.0]]], requires_grad=True)
    return (x,)
