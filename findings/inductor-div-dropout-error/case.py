"""[inductor] `div` with `dropout`, `matmul` and `permute` raises IndexError 'list index out of range', given `inductor.fallback_random` set"""
import torch

SETTINGS = {"inductor.fallback_random": False}


def program(x, y, z):
    a = x.permute(0, 2, 1, 3)
    b = y.permute(0, 2, 1, 3)
    c = z.permute(0, 2, 1, 3)
    d = b.transpose(-2, -1)
    return torch.nn.functional.dropout((a @ d / 2).softmax(dim=-1)) @ c


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).requires_grad_()
    return x, y, z
