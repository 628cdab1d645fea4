"""[inductor] `div` with `matmul`, `softmax` and `transpose` gives the result shape (1, 2, 2, 2) instead of (0, 2, 2, 2)"""
import torch


def program(x, y, z):
    return (x @ y.transpose(-2, -1) / 2.0).softmax(dim=-1) @ z


def make_inputs():
    x = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    y = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    z = torch.zeros(0, 2, 2, 2)
    return x, y, z
