"""[inductor] wrong result for `amax`"""
import torch


def program(x, y):
    a = y * x
    return torch.sub(a, a.amax(keepdim=True), alpha=2)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
