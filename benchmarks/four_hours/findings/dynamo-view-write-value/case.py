"""[dynamo] a program with a view and an in-place write gives a wrong result (5 instead of 13)"""
import torch


def program(x):
    x.add_(1)
    return x.transpose(0, 1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    try:
        run(x)
    except (IndexError, RuntimeError):
        pass
    return x @ x
