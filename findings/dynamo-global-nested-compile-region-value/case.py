"""[dynamo] wrong result ([2.5, 2.5] instead of [1.25, 1.25]) for `global`, `nested_compile_region` and `torch.nested_compile_region`"""
import torch

a = 1


@torch.compiler.nested_compile_region
def f(k):
    return k * a


def g(k):
    global a
    a = k


def program(x):
    global a
    t = x + 1
    a = 5
    g(f(x))
    return f(x)


def make_inputs():
    x = torch.ones(2)
    return (x,)
