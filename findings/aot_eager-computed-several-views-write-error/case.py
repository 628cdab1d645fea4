"""[aot_eager] aliasing changes from 'shares memory' to 'separate' with a non-leaf input, a multi-output view and an in-place write"""
import torch


def program(x):
    x.add_(1)
    a, b, c, d = x.unbind()
    return b


def make_inputs():
    a = torch.tensor([1.0, 2.0, 3.0, 4.0], requires_grad=True)
    x = a + 1
    return (x,)
