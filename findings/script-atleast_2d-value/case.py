"""[script] wrong result for `atleast_2d` with an in-place write"""
import torch


def program(x):
    torch.atleast_2d(x).add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
