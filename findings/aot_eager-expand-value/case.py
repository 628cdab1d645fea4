"""[aot_eager] wrong result for `expand` with NaN or infinity and an in-place write"""
import torch


def program(x):
    a = x.expand([-1, -1])
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([[float("-inf"), -1.0], [0.0, float("inf")]])
    return (x,)
