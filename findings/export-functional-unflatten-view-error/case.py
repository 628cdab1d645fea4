"""[export] a program with `run_decompositions({})`, `unflatten`, a view and an in-place write raises ValueError 'not enough values to unpack (expected at least 1, got 0)'"""
import torch

SETTINGS = {"export.functional": True, "export.unflatten": True}


def program(x):
    a = x.view_as(x)
    x.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
