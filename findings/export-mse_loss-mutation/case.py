"""[export] `mse_loss` loses a write to an input, given `run_decompositions({})` and an in-place write"""
import torch

SETTINGS = {"export.functional": True}


def program(x, y):
    a = torch.nn.functional.mse_loss(x, y)
    x.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
