"""[aot_eager] RuntimeError 'During the backward, we encountered a tensor subclass where we...' with a tensor subclass"""
import torch
import torch.testing._internal.two_tensor


def program(x):
    a = x + 1
    return a, a + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y


def drive(run, inputs):
    x, y = inputs
    x = torch.testing._internal.two_tensor.TwoTensor(x, x * 2)
    x.requires_grad_()
    out = run(x)
    out[0].sum().backward()
    return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, y, x.grad)]
