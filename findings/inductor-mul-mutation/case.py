"""[inductor] wrong input mutation for `mul` with a write by the caller"""
import torch


def program(x):
    return 1 * x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.add_(1)
    return out
