"""[aot_eager] wrong result for `detach` and `set` with an in-place write"""
import torch


def program(x, y):
    a = x + 1
    b = a.detach()
    b.set_(y)
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
