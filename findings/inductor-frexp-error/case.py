"""[inductor] CppCompileError 'C++ compile error: no matching function for call to...' for `frexp` with float64 tensors"""
import torch


def program(x):
    a, b = torch.frexp(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0], dtype=torch.float64, requires_grad=True)
    return (x,)
