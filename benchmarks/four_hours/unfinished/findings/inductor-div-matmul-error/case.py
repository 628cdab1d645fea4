"""[inductor] `div` with `matmul`, `permute` and `softmax` raises AssertionError 'Guard failed on the same frame it was created'"""
import torch


def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    return (a @ b.transpose(-2, -1) / 2).softmax(dim=-1) @ c


def make_inputs():
    x = (torch.arange(16.0) % 7 - 1.5).reshape(2, 2, 2, 2).requires_grad_()
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    return x, y, z
