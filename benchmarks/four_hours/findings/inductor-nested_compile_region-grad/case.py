"""[inductor] `nested_compile_region` gives a wrong gradient ([0.3090418, -0.4447833] instead of [0.2645083, -0.3601975])"""
import torch


@torch.compiler.nested_compile_region
def region(s, t):
    return s.sin()


def program(x, y):
    a = region(x, y)
    return region(a, y).sin()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
