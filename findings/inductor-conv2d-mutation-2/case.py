"""[inductor] `Conv2d` with a view gives a wrong input after the call, given an in-place write"""
import torch

conv = torch.nn.Conv2d(4, 4, 3, padding=1, groups=2)


def program(x):
    x[1:].add_(1)
    return conv(x)


def make_inputs():
    x = (torch.arange(32.0) % 16 + 1).reshape(2, 4, 2, 2)
    return (x,)
