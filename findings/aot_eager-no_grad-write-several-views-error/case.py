"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' with `no_grad` around the call, a write by the caller and a multi-output view"""
import torch


def program(x, y):
    a, b = x.unbind()
    return a, y.sin()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = run(x, y)
    with torch.no_grad():
        y.add_(1)
    (out[0] * out[0]).sum().backward()
    return out
