"""[inductor] CppCompileError 'C++ compile error: no matching function for call to...' for `eq` and `min` with integer tensors"""
import torch


def program(x):
    return x.eq(0).min()


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    return (x,)
