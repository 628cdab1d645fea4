"""[dynamo] RuntimeError 'Tensor must have a last dimension of size 2' for `item`, `view` and `view_as_complex`"""
import torch


def program(x, y):
    a = torch.view_as_complex(x.view(1, -1, 2))
    b = y.item()
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    y = torch.tensor(1.0)
    return x, y
