"""[dynamo] `map` with `torch.graph_break` gives a wrong result (list of 0 instead of list of 1)"""
import torch


def program(x):
    a = []
    t = x + 1
    b = map(lambda k: 1, a)
    torch._dynamo.graph_break()
    a.append(9)
    return list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
