"""[dynamo] `Tensor.reshape` with `Tensor.t` and `nested_compile_region` raises IndexError 'list index out of range'"""
import torch


@torch.compiler.nested_compile_region
def region(s, t):
    return s @ t.t() @ t


def program(x):
    a = region(x, x + 1)
    b = region(a, a)
    return


def make_inputs():
    x = torch.arange(18.0).reshape(6, 3)
    return (x,)
