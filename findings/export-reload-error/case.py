"""[export] a program with `save` and `load` raises TypeError 'unhashable type: 'list''"""
import torch

SETTINGS = {"export.reload": True}


def program(x):
    return x


def make_inputs():
    x = {(0, 1): torch.tensor([2.5, -1.0, 1.5])}
    return (x,)
