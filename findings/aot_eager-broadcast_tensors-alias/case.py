"""[aot_eager] aliasing changes from 'same object' to 'shares memory' for `broadcast_tensors`"""
import torch


def program(x):
    a = x.view_as(x)
    return torch.broadcast_tensors(a, a)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
