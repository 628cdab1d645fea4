"""[aot_eager] aliasing changes from 'shares memory' to 'separate' with a non-leaf input, a multi-output view and an in-place write"""
import torch


def program(x):
    x.add_(1)
    a, b = x.unbind()
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
