"""[inductor] `cat` with `relu` raises CppCompileError 'C++ compile error: no matching function for call to...', given bool tensors"""
import torch


def program(x, y):
    return torch.relu(torch.cat([x, y]))


def make_inputs():
    x = torch.tensor([True, False, True, False], dtype=torch.bool)
    y = torch.tensor([1.0, 2.0])
    return x, y
