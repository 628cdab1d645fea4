"""[inductor] eager's RuntimeError 'Integers to negative integer powers are not allowed.' is not raised for `pow` with integer tensors"""
import torch


def program(x):
    return x.pow(-1)


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    return (x,)
