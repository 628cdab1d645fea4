"""[aot_eager] nearest `interpolate` whose scale leaves the size unchanged picks other pixels than eager"""
import torch


def program(x):
    return torch.nn.functional.interpolate(x, scale_factor=1.25)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return (x,)
