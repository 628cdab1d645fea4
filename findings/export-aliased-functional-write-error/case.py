"""[export] a program with aliased inputs, `run_decompositions({})` and an in-place write raises AssertionError 'expected compiled_fn to be GraphModule, got <class 'function'>'"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y):
    x.add_(1)
    return y


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return x, x
