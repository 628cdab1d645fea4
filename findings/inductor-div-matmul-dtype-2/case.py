"""[inductor] `div` with `matmul`, `permute` and `softmax` gives the result dtype float32 instead of float16, given half tensors"""
import torch


def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    d = torch.softmax(a @ b.transpose(-2, -1) / 0.66666, dim=-1)
    return d.to(torch.float16) @ c.to(torch.float16)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y, z
