import torch


def program(y, z):
    a2 = torch.logaddexp(y, z)
    return a2


def make_inputs():
    y = torch.zeros(0, dtype=torch.complex64)
    base3 = torch.tensor([1.0])
    return y, base3
