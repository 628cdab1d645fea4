"""[inductor] `x + 0` returns `x` itself instead of a new tensor"""
import torch


def program(x):
    return x + 0


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
