"""[inductor] `lu_solve` raises AssertionError 'expected size 3==3, stride 3==1 at dim=1; expected size 3==3, stride...' in the backward, given complex tensors and integer tensors"""
import torch


def program(x, y, z):
    return torch.lu_solve(x, y, z)


def make_inputs():
    x = torch.tensor([[[1 + 0.5j], [2 + 1j], [3 + 1.5j]], [[4 + 2j], [5 + 2.5j], [6 + 3j]]], dtype=torch.complex64)
    y = ((torch.arange(18.0) % 16 + 1) * (1 + 0.5j)).reshape(2, 3, 3).to(torch.complex64).requires_grad_()
    z = torch.tensor([[1, 2, 3], [2, 2, 3]], dtype=torch.int32)
    return x, y, z
