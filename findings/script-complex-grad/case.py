"""[script] wrong gradient with complex tensors"""
import torch


def program(x):
    return x.sin() + 1


def make_inputs():
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64, requires_grad=True)
    return (x,)
