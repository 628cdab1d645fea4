"""[aot_eager] a view of an input that is returned twice comes back as two objects"""
import torch


def program(x):
    a = x.view_as(x)
    return torch.broadcast_tensors(a, a)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
