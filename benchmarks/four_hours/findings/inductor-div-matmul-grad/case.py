"""[inductor] `div` with `matmul`, `permute` and `softmax` gives a wrong gradient, given half tensors"""
import torch


def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    d = (a @ b.transpose(-2, -1) / 0.66666).to(torch.float32)
    return torch.softmax(d, dim=-1).to(torch.float16) @ c


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16).requires_grad_()
    return x, y, z
