"""[aot_eager] a view of an input made under `no_grad` passes gradients to the input"""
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
