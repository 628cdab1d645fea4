"""[inductor] a program with a tensor subclass, a view and an in-place write raises AssertionError 'expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride...'"""
import torch
import torch.testing._internal.two_tensor


def program(x, y, z):
    a = x.transpose(0, 1) + 1
    y.mul_(z)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y, z


def drive(run, inputs):
    x, y, z = inputs
    y = torch.testing._internal.two_tensor.TwoTensor(y, y + 1)
    x.requires_grad_()
    out = run(x, y, z)
    out.sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]
