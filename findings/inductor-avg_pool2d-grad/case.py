"""[inductor] wrong gradient for `avg_pool2d`"""
import torch


def program(x):
    return torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True)


def make_inputs():
    x = torch.tensor([[[1.0], [2.0]]], requires_grad=True)
    return (x,)
