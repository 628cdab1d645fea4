"""[export] `tensor_split` raises AssertionError 'Cannot create Dim with inconsistent min=1, max=1', given a named `Dim`"""
import torch

SETTINGS = {"export.batch": True}


def program(x):
    a, b = x.tensor_split(2)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
