"""[export] `combinations` raises ValueError 'too many values to unpack (expected 2)', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.combinations(x, r=4)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
