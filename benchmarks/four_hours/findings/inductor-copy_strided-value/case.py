"""[inductor] `copy_strided` gives a wrong result, given float64 tensors"""
import torch


def program(x):
    return torch.ops.prims.copy_strided(x, [1, 2]) + 1


def make_inputs():
    x = ((torch.arange(198.0).reshape(33, 6) * 11 % 199 - 98.5) / 64).double()
    return (x,)
