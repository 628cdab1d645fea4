"""[inductor] eager's NotImplementedError 'Boolean inputs not supported for relu' is not raised for `relu` with bool tensors"""
import torch


def program(x):
    return x.relu()


def make_inputs():
    x = torch.tensor([True, False], dtype=torch.bool)
    return (x,)
