"""[inductor] `split` of a `cat` of mixed dtypes returns the pieces without type promotion"""
import torch


def program(x, y):
    return torch.cat([x, y], 1).split([2, 2], 1)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]], dtype=torch.float64)
    return x, y
