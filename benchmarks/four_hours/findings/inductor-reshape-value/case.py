"""[inductor] `reshape` with a view gives a wrong result ([1] instead of [4]), given `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    a = x.reshape(-1)[x.size(1)::2]
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
