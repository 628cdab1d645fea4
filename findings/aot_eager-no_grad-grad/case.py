"""[aot_eager] wrong gradient for `no_grad`"""
import torch


def program(x):
    with torch.no_grad():
        a = x.view_as(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.sum().backward()
    return out
