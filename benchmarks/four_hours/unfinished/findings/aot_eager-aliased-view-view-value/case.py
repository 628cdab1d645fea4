"""[aot_eager] a returned view of one of two aliased, mutated inputs reads the wrong elements"""
import torch


def program(x, y):
    a = x + 1
    b = y[0]
    y.add_(1)
    return b


def make_inputs():
    a = torch.tensor([1.0, 2.0])
    x = a[1:]
    y = x.view_as(x)
    return x, y
