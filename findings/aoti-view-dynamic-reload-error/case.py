"""[aoti] a program with an input that is a view, `dynamic` set and `save` and `load` raises AssertionError 'vr must not be None for symbol s85'"""
import torch

SETTINGS = {"dynamic": True, "export.reload": True}


def program(x):
    return x


def make_inputs():
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x = a[:, :-1]
    return (x,)
