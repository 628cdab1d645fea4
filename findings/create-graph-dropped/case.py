"""[aot_eager] requires_grad is lost for `grad`"""
import torch


def program(x):
    a = x.exp()
    (b,) = torch.autograd.grad(a[1:], x, create_graph=True)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
