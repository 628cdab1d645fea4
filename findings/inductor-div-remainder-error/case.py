"""[inductor] `div` with `remainder` raises CppCompileError 'C++ compile error: invalid operands of types ‘double’ and ‘double’ to...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return x.size(0) / 2 % 2


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
