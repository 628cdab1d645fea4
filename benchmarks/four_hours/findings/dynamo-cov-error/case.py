"""[dynamo] `cov` raises RuntimeError 'Cannot call numel() on tensor with symbolic sizes/strides/nException...', given integer tensors and `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    return torch.cov(x, fweights=y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1, 2], dtype=torch.int64)
    return x, y
