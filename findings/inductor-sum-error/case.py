"""[inductor] CppCompileError 'C++ compile error: no matching function for call to...' for `sum` with bool tensors and integer tensors"""
import torch


def program(x):
    return x.sum(dtype=torch.bool)


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    return (x,)
