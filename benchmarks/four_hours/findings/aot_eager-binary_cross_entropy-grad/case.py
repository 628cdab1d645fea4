"""[aot_eager] `binary_cross_entropy` puts NaN in the gradient"""
import torch


def program(x):
    a, b = x.unbind()
    return a, torch.nn.functional.binary_cross_entropy(x, x)


def make_inputs():
    x = torch.zeros(2, requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    a = torch.autograd.grad(out[0].sum(), (x,))
    return a
