"""[inductor] different strides for `cumulative_trapezoid` and `ones` with float64 tensors"""
import torch


def program():
    a = torch.ones([2, 2], dtype=torch.float64)
    return torch.cumulative_trapezoid(a, dim=0)


def make_inputs():
    return ()
