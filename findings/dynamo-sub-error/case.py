"""[dynamo] IndexError 'list index out of range' for `sub` with an in-place write"""
import torch


def program(x):
    x -= 3
    x.unsqueeze_(0)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
