"""[inductor] wrong result for `div`, `matmul`, `softmax` and `transpose`"""
import torch


def program(x, y, z):
    return torch.softmax(x @ y.transpose(-2, -1) / 0.66666, dim=0) @ z


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y, z
