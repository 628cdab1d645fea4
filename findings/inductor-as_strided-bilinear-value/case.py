"""[inductor] `as_strided` with `bilinear` gives a wrong result, given complex tensors and an in-place write"""
import torch


def program(x, y, z):
    a = x + 1
    b = x.as_strided([2, 2], [1, 8])
    b.add_(1)
    return a, torch.nn.functional.bilinear(b, y, z)


def make_inputs():
    x = ((torch.arange(16.0) + 1) * (1 + 0.5j)).reshape(2, 2, 2, 2).to(torch.complex64)
    y = torch.tensor([[1 + 0.5j, 2 + 1j], [3 + 1.5j, 4 + 2j]], dtype=torch.complex64)
    z = torch.tensor([[[1 + 0.5j, 2 + 1j], [3 + 1.5j, 4 + 2j]], [[5 + 2.5j, 6 + 3j], [7 + 3.5j, 8 + 4j]]], dtype=torch.complex64)
    return x, y, z
