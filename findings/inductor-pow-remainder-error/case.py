"""[inductor] `pow` with `remainder` raises CppCompileError 'C++ compile error: no matching function for call to ‘div_mod(int,...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return 2 ** x.size(0) % -3 + x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
