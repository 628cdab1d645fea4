"""[aot_eager] `eig` does not raise eager's RuntimeError 'linalg_eig_backward: The eigenvectors in the complex case are...' in the backward"""
import torch


def program(x):
    return torch.linalg.eig(x)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return (x,)
