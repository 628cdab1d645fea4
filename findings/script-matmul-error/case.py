"""[script] RuntimeError 'The size of tensor a (2) must match the size of tensor b (3) at...' for `matmul` with `jit.fuse` set on a later call"""
import torch

SETTINGS = {"jit.fuse": True}


def program(x, y, z):
    return x @ y + z


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    y = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    z = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    return x, y, z
