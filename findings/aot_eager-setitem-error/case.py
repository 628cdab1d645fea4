"""[aot_eager] RuntimeError 'A view was created in no_grad mode and its base or another view of...' for `setitem` with an in-place write"""
import torch


def program(x, y):
    a, b, c, d = x.unbind()
    x[::2] = y
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
