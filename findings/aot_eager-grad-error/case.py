"""[aot_eager] RuntimeError 'The differentiated Tensor at index 0 appears to not have been used in...' for `grad`"""
import torch


def program(x):
    a = x + 1
    (b,) = torch.autograd.grad(a + 1, a)
    return b


def make_inputs():
    x = torch.tensor(1.0, requires_grad=True)
    return (x,)
