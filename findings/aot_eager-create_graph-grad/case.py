"""[aot_eager] a program with create_graph=True in the caller makes the gradient None instead of a tensor"""
import torch


def program(x):
    return x.exp()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    (a,) = torch.autograd.grad(out.sum(), x, create_graph=True)
    b = torch.autograd.grad(a.sum(), x, allow_unused=True)
    return b
