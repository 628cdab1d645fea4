"""[inductor] AssertionError 'expected size 2==2, stride 2==1 at dim=0' for `floor` and `split_with_sizes`"""
import torch


def program(x):
    a, b = x.split_with_sizes([1, 1], -1)
    return a, a.floor()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return (x,)
