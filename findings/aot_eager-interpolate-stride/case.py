"""[aot_eager] different strides for `interpolate`"""
import torch


def program(x):
    a = x.transpose(0, 1)
    return torch.nn.functional.interpolate(a, scale_factor=2.0)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)
