"""[aot_eager] RuntimeError 'a leaf Variable that requires grad is being used in an in-place...' for `item` and `split_with_sizes`"""
import torch


def program(x, y):
    a, b = x.split_with_sizes([1, 1], -1)
    c = y.item()
    return a + 1


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    y = torch.tensor(1.0)
    return x, y
