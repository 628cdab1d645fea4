"""[aot_eager] RuntimeError 'Output 0 of View is a view and is being modified inplace' with a write by the caller, a view and an in-place write"""
import torch


def program(x):
    a = x + 1
    b = a.view_as(a)
    b.add_(1)
    return a, x + 1, b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out[2].add_(1)
    return out
