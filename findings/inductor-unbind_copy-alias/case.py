"""[inductor] aliasing changes from 'separate' to 'shares memory' for `unbind_copy`"""
import torch


def program(x):
    return torch.unbind_copy(x + 1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
