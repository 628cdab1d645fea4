"""[aot_eager] wrong result with an in-place view operator and a view"""
import torch


def program(x):
    a = x + 1
    a.transpose_(0, 1)
    return a.view_as(a), a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
