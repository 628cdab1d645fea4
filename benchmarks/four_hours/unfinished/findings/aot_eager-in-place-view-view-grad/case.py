"""[aot_eager] `transpose_` on a tensor transposes the gradient through an earlier view of it"""
import torch


def program(x):
    a = x + 1
    b = a.view_as(a)
    a.transpose_(0, 1)
    return b


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return (x,)
