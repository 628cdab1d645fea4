"""[inductor] wrong result for `matmul`"""
import torch


def program(x, y, z):
    return torch.add(x @ y, z, alpha=2)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
