"""[aot_eager] different is_leaf with a view and an in-place write"""
import torch


def program(x):
    a = x.view_as(x)
    a.add_(1)
    return x, a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out[0].requires_grad_()
    return out
