import torch


def program(z, c):
    c.data = z
    return c


def make_inputs():
    z = torch.tensor([1.0, 2.0])
    t2 = torch.tensor([1.0, 2.0])
    return z, t2
