"""[inductor] `sub` raises StopIteration in promote_constants, given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.sub(2, x.size(0), alpha=2)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
