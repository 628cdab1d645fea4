"""[aot_eager] RuntimeError 'Output 0 of AsStrided is a view and is being modified inplace' for `grad` with an in-place write"""
import torch


def program(x):
    a = x + 1
    (b,) = torch.autograd.grad(a, x, a, create_graph=True)
    b.add_(1)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
