"""[inductor] a result of `index_add` that is copied into its input is returned as that input"""
import torch


def program(x, y, z):
    a = z.index_add(-1, x, y)
    z.copy_(a)
    return a


def make_inputs():
    x = torch.tensor([0, 1], dtype=torch.int64)
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
