"""[aot_eager] wrong gradient with a non-leaf input, an input that is a view, a view and an in-place write"""
import torch


def program(x):
    a = x.view_as(x)
    a.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    b = a + 1
    x = b.view_as(b)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    a = torch.autograd.grad(out.sum(), (x,), allow_unused=True)
    return a
