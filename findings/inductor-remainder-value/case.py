"""[inductor] `remainder` puts NaN in the result, given NaN or infinity"""
import torch


def program(x, y):
    return x.remainder(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    y = torch.tensor([float("inf"), -1.25, float("nan"), 0.0])
    return x, y
