"""[aot_eager] wrong result with float64 tensors and an in-place write"""
import torch


def program(x):
    x.add_(1)
    return x


def make_inputs():
    x = torch.tensor(1.0, dtype=torch.float64)
    return (x,)
