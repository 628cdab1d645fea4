"""[inductor] AssertionError 'expected size 2==2, stride 1==4 at dim=1; expected size 2==2, stride...' for `conv2d` and `pad`"""
import torch
import torch.nn.functional as F


def program(x, y):
    return F.conv2d(x, y), F.pad(x, [-1, 2, 1, 0], mode="replicate")


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y
