"""[inductor] RuntimeError 'mismatch in length of strides and shape' with a tensor subclass and an in-place write"""
import torch
import torch.testing._internal.two_tensor


def program(x, y, z):
    x.mul_(y)
    return z


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w


def drive(run, inputs):
    x, y, z, w = inputs
    y = torch.testing._internal.two_tensor.TwoTensor(y, y + 1)
    out = run(y, z, w)
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]
