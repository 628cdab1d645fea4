"""[dynamo] KeyError '2' for `global`, `nested_compile_region` and `torch.nested_compile_region`"""
import torch


class Box:
    def __init__(self, a, b):
        self.a = a


c = Box(3.0, 2)


@torch.compiler.nested_compile_region
def f(k):
    return k * c.a


def program(x):
    global c
    c = Box(f(x), 0.0)
    d = f(x)
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
