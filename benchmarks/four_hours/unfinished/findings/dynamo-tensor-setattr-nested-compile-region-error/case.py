"""[dynamo] `Tensor.__setattr__` with `nested_compile_region` and `torch.nested_compile_region` raises AssertionError 'Freevar has no source: node.op=call_function node.name=v17 -- this...'"""
import torch

g14 = torch.ones(2)


@torch.compiler.nested_compile_region
def f15(k):
    return k * g14.a


def program(x):
    v17 = x + 1
    g14.a = v17
    v18 = f15(x)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
