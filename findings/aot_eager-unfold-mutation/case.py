"""[aot_eager] an in-place write through `unfold` zeroes the elements outside the windows"""
import torch


def program(x):
    a = x.unfold(1, 1, 3)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
