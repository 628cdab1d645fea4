"""[trace] RuntimeError 'one of the variables needed for gradient computation has been...' for `softplus` with an in-place write"""
import torch


def program(x):
    a = torch.nn.functional.softplus(x + 1)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
