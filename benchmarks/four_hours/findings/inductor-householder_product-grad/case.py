"""[inductor] `householder_product` gives a wrong gradient, given complex tensors"""
import torch


def program(x, y):
    return torch.linalg.householder_product(x, y)


def make_inputs():
    x = ((torch.arange(12.0) + 1) * (1 + 0.5j)).reshape(6, 2).to(torch.complex64).requires_grad_()
    y = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    return x, y
