"""[dynamo] wrong result (2 instead of 2.5) for `dict.__setitem__`, `globals` and `torch.graph_break`"""
import torch

a = 2


def program(x):
    t = x + 1
    globals()["a"] = 2.5
    b = a
    torch._dynamo.graph_break()
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
