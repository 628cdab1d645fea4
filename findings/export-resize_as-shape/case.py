"""[export] `resize_as` gives the result shape (2,) instead of (), given `run_decompositions({})` and an in-place write"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y):
    torch.resize_as_(x, y)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor(1.0)
    return x, y
