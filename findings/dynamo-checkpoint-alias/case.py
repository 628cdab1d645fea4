"""[dynamo] aliasing changes from 'shares memory' to 'same object' for `checkpoint`"""
import torch
import torch.utils.checkpoint


def block(t):
    return t


def program(x):
    return torch.utils.checkpoint.checkpoint(block, x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
