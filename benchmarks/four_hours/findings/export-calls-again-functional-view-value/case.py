"""[export] a program with a second call, `run_decompositions({})`, a view and an in-place write gives a wrong result ([2, 3] instead of [3, 4])"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    x.add_(1)
    return x.view_as(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    a = run(x)
    b = run(x)
    return a
