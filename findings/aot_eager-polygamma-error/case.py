"""[aot_eager] RuntimeError 'Found a custom (non-ATen) operator whose output has alias...' for `polygamma` with an in-place write"""
import torch


def program(x):
    x.polygamma_(2)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
