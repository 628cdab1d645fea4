"""[aoti] `unique_consecutive` raises RuntimeError 'expected ndim 2 but got 1'"""
import torch


def program(x):
    return torch.unique_consecutive(x, dim=-1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
