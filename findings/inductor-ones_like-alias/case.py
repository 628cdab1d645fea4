"""[inductor] `x * ones_like(x)` returns `x` itself instead of a new tensor"""
import torch


def program(x):
    return x * torch.ones_like(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
