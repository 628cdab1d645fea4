"""[inductor] CppCompileError 'C++ compile error: ‘class at::vec::CPU_CAPABILITY::VectorizedN<long...' for `add` with bool tensors"""
import torch


def program(x, y):
    return y.add(x, alpha=2).sin()


def make_inputs():
    x = torch.tensor(True, dtype=torch.bool)
    y = torch.tensor([[True, False], [True, False]], dtype=torch.bool)
    return x, y
