"""[dynamo] aliasing changes from 'same object' to 'shares memory' for `data`"""
import torch


def program(x):
    a = x.data
    return a, a.contiguous()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
