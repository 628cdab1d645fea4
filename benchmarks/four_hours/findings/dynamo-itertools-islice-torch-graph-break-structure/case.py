"""[dynamo] `itertools.islice` with `torch.graph_break` gives a wrong result (None instead of 'raised')"""
import itertools
import torch


def program(x):
    t = x + 1
    try:
        a = itertools.islice(3, -1)
        b = None
    except ValueError:
        b = "raised"
    torch._dynamo.graph_break()
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
