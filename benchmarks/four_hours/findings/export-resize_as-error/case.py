"""[export] `resize_as` raises RuntimeError 'unsupported operation: more than one element of the written-to tensor...', given an input that is a view, `run_decompositions({})` and an in-place write"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y):
    torch.resize_as_(x, y)
    return x


def make_inputs():
    a = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0])
    x = a.expand(5, 5, 5)
    y = torch.tensor([1.0, 2.0])
    return x, y
