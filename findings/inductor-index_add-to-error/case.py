"""[inductor] RuntimeError 'unsupported operation: some elements of the input tensor and the...' for `index_add` and `to` with bool tensors and integer tensors"""
import torch


def program(x, y):
    a = x.to(torch.bool)
    return a.index_add(-1, y, a)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([0, 1], dtype=torch.int64)
    return x, y
