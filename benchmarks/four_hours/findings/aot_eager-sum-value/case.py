"""[aot_eager] `sum` flips the sign of the result, given integer tensors and an in-place write"""
import torch


def program(x, y):
    torch.sum(x, 2, out=y)
    return y


def make_inputs():
    x = torch.tensor([[[9223372036854775807, 4], [4, 7]], [[1, -5], [3, 9223372036854775807]]], dtype=torch.int64)
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
