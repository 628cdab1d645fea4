"""[aot_eager] RuntimeError 'Trying to backward through the graph a second time (or directly...' for `grad` with `dynamo.trace_autograd_ops` set"""
import torch

SETTINGS = {"dynamo.trace_autograd_ops": True}


def program(x):
    a = x + 1
    (b,) = torch.autograd.grad(a.sum(), x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
