"""[dynamo] `Tensor.size` raises IndexError 'Dimension out of range (expected to be in range of [-1, 0], but got 2)', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    try:
        a = x.size(2)
    except IndexError:
        a = x + 1
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
