"""[aot_eager] `as_strided` with `diagonal_scatter` gives a wrong gradient ([0, 6, 0] instead of [0, 5, 0])"""
import torch


def program(x, y):
    return torch.diagonal_scatter(x.as_strided([2, 2], [1, 1]), y)


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
