"""[export] a program with `run_decompositions({})`, an in-place view operator and an in-place write raises RuntimeError 'The size of tensor a (0) must match the size of tensor b (2) at...'"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    x.add_(1)
    x.transpose_(0, 1)
    return x


def make_inputs():
    x = torch.zeros(2, 0)
    return (x,)
