"""[aot_eager] different strides for `interpolate` and `permute` with an in-place write"""
import torch


def program(x, y):
    a = x.permute(0, 3, 1, 2)
    b = torch.nn.functional.interpolate(a, scale_factor=0.75)
    c = y + 1
    torch.add(b, b, out=c)
    return c


def make_inputs():
    x = (torch.arange(192.0) % 16 + 1).reshape(3, 4, 4, 4)
    y = (torch.arange(108.0) % 16 + 1).reshape(3, 4, 3, 3)
    return x, y
