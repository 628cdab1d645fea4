"""[dynamo] wrong result (list of 1 instead of list of 2) for `range`, `reversed` and `torch.graph_break`"""
import torch


def program(x):
    t = x + 1
    a = reversed(range(2))
    torch._dynamo.graph_break()
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
