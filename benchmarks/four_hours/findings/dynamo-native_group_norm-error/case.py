"""[dynamo] `native_group_norm` raises RuntimeError 'mean(): could not infer output dtype', given integer tensors"""
import torch


def program(x, y, z):
    return torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)


def make_inputs():
    x = torch.zeros(0, 2, dtype=torch.int64)
    y = torch.tensor([1, 2], dtype=torch.int64)
    z = torch.tensor([1.0, 2.0])
    return x, y, z
