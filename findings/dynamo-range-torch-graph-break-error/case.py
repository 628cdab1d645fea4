"""[dynamo] AsPythonConstantNotImplementedError 'SymNodeVariable() is not a constant' for `range` and `torch.graph_break` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    a = range(1)
    torch._dynamo.graph_break()
    t = x + 1
    b = len(a)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
