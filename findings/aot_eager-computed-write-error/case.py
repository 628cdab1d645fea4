"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' with a non-leaf input and an in-place write"""
import torch


def program(x):
    x.sin_()
    return x


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
