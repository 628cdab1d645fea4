"""[aot_eager] RuntimeError 'The differentiated Tensor at index 0 appears to not have been used in...' for `grad`"""
import torch


def program(x):
    a = x.exp()
    (b,) = torch.autograd.grad(a.sum(), x, create_graph=True)
    (c,) = torch.autograd.grad(b.sum(), x)
    return c


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
