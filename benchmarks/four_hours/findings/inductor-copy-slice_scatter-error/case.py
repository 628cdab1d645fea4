"""[inductor] `copy` with `slice_scatter` raises RuntimeError 'Argument 'permute_1' of Node 'select_int_1' was used before it has...', given an in-place write"""
import torch


def program(x, y):
    a = x.transpose(0, 1)[:, 1]
    b = a.slice_scatter(y, 0, 0, 1)
    c = b + 1
    a.copy_(b)
    return c


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0])
    return x, y
