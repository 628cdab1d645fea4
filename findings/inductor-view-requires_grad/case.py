"""[inductor] a slice returned with its base does not follow a later `requires_grad_()` on the base"""
import torch


def program(x):
    a = x + 1
    return a[1:], a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out[1].requires_grad_()
    return out
