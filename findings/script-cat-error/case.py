"""[script] RuntimeError 'one of the variables needed for gradient computation has been...' for `cat` with `no_grad` around the call and a write by the caller"""
import torch


def program(x):
    return torch.cat([x]) + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    with torch.no_grad():
        x.add_(1)
    (out * out).sum().backward()
    return out
