"""[dynamo] `pow` raises RuntimeError 'Expected cond to be True, but got False', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return (-1.5) ** x.shape[0]


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
