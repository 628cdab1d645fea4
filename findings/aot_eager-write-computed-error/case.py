"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' with a write by the caller and a non-leaf input"""
import torch


def program(x, y):
    return y.sin(), y, x + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    y = a + 1
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = run(x, y)
    out[1].add_(1)
    out[2].sum().backward()
    return out
