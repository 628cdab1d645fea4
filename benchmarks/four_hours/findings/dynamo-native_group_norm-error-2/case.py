"""[dynamo] `native_group_norm` raises RuntimeError 'Expected at least 2 dimensions for input tensor but received 1'"""
import torch


def program(x, y, z):
    return torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
