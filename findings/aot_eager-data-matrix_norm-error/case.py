"""[aot_eager] RuntimeError 'linalg.matrix_norm: The input tensor A must have at least 2...' for `data` and `matrix_norm`"""
import torch


def program(x, y):
    x.data = y
    return torch.linalg.matrix_norm(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
