"""[aot_eager] wrong result for `dropout` with an in-place write"""
import torch


def program(x):
    torch.nn.functional.dropout(x, 0.0).add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
