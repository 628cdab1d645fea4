"""[export] `native_group_norm` raises RuntimeError 'The size of tensor a (0) must match the size of tensor b (2) at...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y, z):
    return torch.native_group_norm(x, y, z, 0, 2, 1, 1, 1e-05)


def make_inputs():
    x = torch.zeros(2, 0)
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
