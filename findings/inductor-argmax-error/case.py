"""[inductor] `argmax` raises CppCompileError 'C++ compile error: invalid type argument of unary ‘*’ (have ‘int’)', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    return torch.masked.argmax(x, mask=y)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
