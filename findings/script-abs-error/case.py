"""[script] NotImplementedError 'Unlike NumPy, torch.sign is not intended to support complex numbers' for `abs` with complex tensors"""
import torch


def program(x):
    return x.absolute() + 1


def make_inputs():
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64, requires_grad=True)
    return (x,)
