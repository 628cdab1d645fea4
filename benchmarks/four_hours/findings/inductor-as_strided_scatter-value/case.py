"""[inductor] `as_strided_scatter` with a view gives a wrong result"""
import torch


def program(x, y):
    return torch.as_strided_scatter(x[1:], y, (2, 2), (8, 1), 1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
