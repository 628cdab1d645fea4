"""[aot_eager] aliasing changes from 'same object' to 'separate' for `contiguous` and `data` with an input that is a view"""
import torch


def program(x, y):
    x.data = y
    return x.contiguous()


def make_inputs():
    a = torch.tensor([1.0])
    x = a.expand(48)
    y = torch.tensor([1.0, 2.0])
    return x, y
