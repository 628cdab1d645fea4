"""[dynamo] `a = x.data` and `a.contiguous()` come back as two objects instead of one"""
import torch


def program(x):
    a = x.data
    return a, a.contiguous()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
