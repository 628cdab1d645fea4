"""[export] `getitem` with a view raises AssertionError 'Expected op to be '==', got <= for 8/3 <= batch', given a named `Dim`"""
import torch

SETTINGS = {"export.batch": True}


def program(x):
    return x[2:]


def make_inputs():
    x = (torch.arange(12.0) + 1).reshape(4, 3)
    return (x,)
