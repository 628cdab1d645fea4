"""[aot_eager] `ormqr` cuts the result off from autograd, given an input that is a view on a later call"""
import torch


def program(x, y, z):
    return torch.ormqr(x, y, z)


def make_inputs():
    x = torch.zeros(0, 2, 0)
    a = torch.zeros(0, 1, requires_grad=True)
    y = a[:, :-1]
    z = torch.zeros(0, 2, 0)
    return x, y, z
