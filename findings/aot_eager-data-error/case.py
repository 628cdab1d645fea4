"""[aot_eager] RuntimeError 'output with shape [2] doesn't match the broadcast shape [2, 2]' for `data`"""
import torch


def program(x, y):
    x.data = y
    return x.sum()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
