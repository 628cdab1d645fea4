"""[dynamo] `torch.graph_break` with `dict` gives a wrong result (None instead of 3)"""
import torch


def program(x):
    a = 4
    torch._dynamo.graph_break()
    t = x + 1
    return {4: 7, a: None, 4: 3}


def make_inputs():
    x = torch.ones(2)
    return (x,)
