"""[aot_eager] AssertionError 'x must not already be a functional tensor' for `functionalize`"""
import torch


def program(x):
    a = torch.func.functionalize(lambda t: t.sin())(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
