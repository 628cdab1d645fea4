"""[inductor] CppCompileError 'C++ compile error: no match for ‘operator+’ (operand types are...' for `index_add` with bool tensors and integer tensors"""
import torch


def program(x, y, z):
    return x.index_add(0, y, z)


def make_inputs():
    x = (torch.arange(16) % 2 == 0).reshape(4, 4).to(torch.bool)
    y = torch.tensor([1, 2], dtype=torch.int64)
    z = torch.tensor([[True, False, True, False], [True, False, True, False]], dtype=torch.bool)
    return x, y, z
