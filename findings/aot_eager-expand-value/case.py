"""[aot_eager] an in-place write through `expand` turns infinities into NaN"""
import torch


def program(x):
    a = x.expand([-1, -1])
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([[float("-inf"), -1.0], [0.0, float("inf")]])
    return (x,)
