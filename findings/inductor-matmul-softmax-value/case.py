"""[inductor] `matmul` with `softmax` and `transpose` gives a wrong result"""
import torch


def program(x, y, z):
    a = y.transpose(-2, -1)
    return (x @ a * 2.0).softmax(dim=-2).matmul(z)


def make_inputs():
    x = torch.tensor([[0.125, 0.25], [0.375, 0.5]])
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y, z
