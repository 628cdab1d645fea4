"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' with a write by the caller, a non-leaf input and an in-place write"""
import torch


def program(x, y, z):
    x.mul_(y)
    return z + 1


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    out = run(x, y, z)
    y.add_(1)
    (out * out).sum().backward()
    return out
