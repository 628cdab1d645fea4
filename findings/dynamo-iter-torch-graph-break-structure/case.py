"""[dynamo] `iter` with `torch.graph_break` and `list_iterator` gives a wrong result (list of 0 instead of list of 1)"""
import torch


def program(x):
    a = []
    b = iter(a)
    c = a.append(torch._dynamo.graph_break() or x + 1)
    return list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
