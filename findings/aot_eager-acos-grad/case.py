"""[aot_eager] `acos` puts NaN in the gradient"""
import torch


def program(x):
    return x + 1, x.acos()


def make_inputs():
    x = torch.tensor([1.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    a = torch.autograd.grad((out[0] * out[0]).sum(), (x,))
    return a
