"""[inductor] `div` with `matmul`, `softmax` and `transpose` raises IndexError 'Dimension out of range (expected to be in range of [-1, 0], but got...'"""
import torch


def program(x, y, z, w):
    a = y.transpose(-2, -1)
    b = torch.matmul(x, a).div(2.0)
    return (b + w).softmax(dim=-1).matmul(z)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w
