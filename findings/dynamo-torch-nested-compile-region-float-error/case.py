"""[dynamo] `torch.nested_compile_region` with `float` raises AssertionError 'Freevar has no source: node.op=call_method node.name=item -- this...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}
a = 0.0


@torch.compiler.nested_compile_region
def f(k):
    return k * a


def program(x):
    t = x + 1
    b = f(x)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
