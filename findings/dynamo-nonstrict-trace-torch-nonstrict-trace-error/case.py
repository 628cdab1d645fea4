"""[dynamo] `nonstrict_trace` with `torch.nonstrict_trace` raises IndexError 'list index out of range'"""
import torch


@torch._dynamo.nonstrict_trace
def f(k, j):
    return [][0]


def program(x):
    t = x + 1
    try:
        a = f(x, [])
    except IndexError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
