"""[aot_eager] a program with a non-leaf input and an in-place write raises RuntimeError 'The differentiated Tensor at index 0 appears to not have been used in...'"""
import torch


def program(x):
    x.add_(1)
    return x + 1


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    (a,) = torch.autograd.grad(out.sum(), x)
    return a
