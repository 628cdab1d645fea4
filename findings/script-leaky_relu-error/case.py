"""[script] RuntimeError 'one of the variables needed for gradient computation has been...' for `leaky_relu` with an in-place write"""
import torch


def program(x):
    a = torch.nn.functional.leaky_relu(x)
    b = a + 1
    a.add_(1)
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
