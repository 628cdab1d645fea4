"""[aot_eager] RuntimeError 'a leaf Variable that requires grad is being used in an in-place...' for `item` and `split_with_sizes`"""
import torch


def program(x, y):
    a, b = x.split_with_sizes([17, 18], -1)
    c = y.item()
    return a + 1


def make_inputs():
    x = (torch.arange(70.0) % 16 + 1).reshape(2, 35).requires_grad_()
    y = torch.tensor(1.0)
    return x, y
