"""[inductor] `index_put` with a view gives a wrong input after the call, given integer tensors"""
import torch


def program(x, y, z):
    return x[:, :-1][1:].index_put((y,), z)


def make_inputs():
    x = (torch.arange(36.0) % 16 + 1).reshape(6, 6)
    y = torch.tensor([1, 2], dtype=torch.int64)
    z = (torch.arange(10.0) + 1).reshape(2, 5)
    return x, y, z
