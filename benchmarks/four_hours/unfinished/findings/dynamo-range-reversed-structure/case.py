"""[dynamo] `reversed(range(n))` loses its last item across a graph break"""
import torch


def program(x):
    t = x + 1
    a = reversed(range(2))
    torch._dynamo.graph_break()
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
