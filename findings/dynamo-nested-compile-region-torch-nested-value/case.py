"""[dynamo] `nested_compile_region` with `torch.nested_compile_region` gives a wrong result ([4, 4] instead of [3, 3])"""
import torch


@torch.compiler.nested_compile_region
def region(s, t):
    return s + t


def program(x):
    return region(region(x, x), x)


def make_inputs():
    x = torch.ones(2)
    return (x,)
