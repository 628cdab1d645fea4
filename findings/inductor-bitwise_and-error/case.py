"""[inductor] `bitwise_and` raises CppCompileError 'C++ compile error: invalid operands of types ‘float’ and ‘float’ to...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return x * ((x.size(0) & 3) * 0.5)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
