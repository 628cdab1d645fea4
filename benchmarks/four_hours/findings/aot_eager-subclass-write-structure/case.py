"""[aot_eager] a program with a tensor subclass and an in-place write gives a wrong result (tuple of 2 instead of None)"""
import torch
import torch.testing._internal.two_tensor


def program(x, y, z):
    a = y + 1
    z.mul_(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    z = torch.tensor([1.0, 2.0])
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    z = torch.testing._internal.two_tensor.TwoTensor(z, z + 1)
    x.requires_grad_()
    out = run(x, y, z)
    out.sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, z, x.grad)]
