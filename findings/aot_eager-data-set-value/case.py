"""[aot_eager] wrong result for `data` and `set` with an in-place write"""
import torch


def program(x, y, z):
    a = x[:, ::2, :]
    b, c = y.unbind()
    d = a.data
    d.set_(z)
    return c, d, a


def make_inputs():
    x = (torch.arange(27.0) % 16 + 1).reshape(3, 3, 3).requires_grad_()
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    z = (torch.arange(18.0) % 16 + 1).reshape(3, 2, 3)
    return x, y, z
