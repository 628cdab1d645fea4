"""[inductor] wrong dtype for `ldexp` with half tensors"""
import torch


def program(x, y):
    return torch.ldexp(x, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0], dtype=torch.float16)
    y = torch.tensor([1.0, 2.0])
    return x, y
