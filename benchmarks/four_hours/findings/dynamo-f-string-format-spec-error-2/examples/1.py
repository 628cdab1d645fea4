import torch

SETTINGS = {"dynamic": True}
g13 = 0.0


@torch.compiler.nested_compile_region
def f14(k):
    return k * g13


def program(x):
    t = x + 1
    v16 = f14(x)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
