"""[dynamo] `reversed` with `torch.graph_break` and `list_reverseiterator` gives a wrong result (list of 0 instead of list of 1)"""
import torch


class Stack(list):
    pass


def program(x):
    t = x + 1
    a = reversed(Stack([0.0]))
    torch._dynamo.graph_break()
    return list(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
