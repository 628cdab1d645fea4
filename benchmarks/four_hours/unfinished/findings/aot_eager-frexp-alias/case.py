"""[aot_eager] two equal `frexp` calls are merged, so their returned results are one tensor"""
import torch


def program(x, y):
    a = x + 1
    b, c = torch.frexp(y)
    d, e = torch.frexp(y)
    return c, a, e


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
