"""[aot_eager] RuntimeError 'The sorted order of strides of the two branches' output doesn't...' for `cond` and `t` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y, z):

    def one(s, t):
        b = s.t()
        c = b * 2
        return c

    def other(s, t):
        d = t - y
        e = d.t()
        return e
    a = torch.cond(z, one, other, (x, y))
    return a


def make_inputs():
    x = ((torch.arange(64.0).reshape(8, 8) * 12 % 65 - 32.5) / 32).requires_grad_()
    base = ((torch.arange(64.0).reshape(8, 8) * 3 % 65 - 31.5) / 32).requires_grad_()
    z = torch.tensor(True)
    return x, base, z
