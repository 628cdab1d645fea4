"""[dynamo] `iter` with `range` and `torch.graph_break` gives a wrong result (list of 0 instead of list of 1)"""
import torch


def program(x):
    a = iter(range(1))

    def f():
        for k in a:
            yield k
    b = f()
    torch._dynamo.graph_break()
    c = x + 1
    return list(a), list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
