import torch


def program(u):
    a3 = torch.linalg.lu_factor_ex(u)
    return a3


def make_inputs():
    u = torch.zeros(0, 2, dtype=torch.complex64, requires_grad=True)
    return (u,)
