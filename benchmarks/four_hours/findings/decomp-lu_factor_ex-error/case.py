"""[aot_eager_decomp_partition] `lu_factor_ex` raises RuntimeError 'self.stride(-1) must be 1 to view ComplexFloat as Float (different...' in the backward, given complex tensors"""
import torch


def program(x):
    return torch.linalg.lu_factor_ex(x)


def make_inputs():
    x = torch.zeros(0, 1, 2, dtype=torch.complex64, requires_grad=True)
    return (x,)
