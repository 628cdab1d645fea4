"""[dynamo] `dict.items` with `dict_items.__gt__` and `torch.graph_break` gives a wrong result (NotImplementedType instead of False)"""
import torch


def program(x):
    a = {}.items()
    torch._dynamo.graph_break()
    t = x + 1
    return a.__gt__({}.items())


def make_inputs():
    x = torch.ones(2)
    return (x,)
