import types
import torch

o = types.SimpleNamespace(a=None)


@torch.compiler.nested_compile_region
def f(k):
    return k * o.a


def program(x, y, z):
    o.a = y
    a = f(x)
    o.a = z
    return a, f(x)


def make_inputs():
    return torch.ones(2), torch.full((2,), 2.0), torch.full((2,), 3.0)
