"""[dynamo] TypeError ''LazyConstantVariable' object is not iterable' for `contextlib.nullcontext`, `torch.graph_break` and `with`"""
import contextlib
import torch


def program(x):
    a = 1
    torch._dynamo.graph_break()
    b = x + 1
    with contextlib.nullcontext(a) as c:
        torch._dynamo.graph_break()
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
