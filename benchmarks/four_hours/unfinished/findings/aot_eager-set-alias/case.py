"""[aot_eager] after `a.set_(y)`, returning `a` gives the input `y` itself"""
import torch


def program(x, y):
    a = x + 1
    a.set_(y)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
