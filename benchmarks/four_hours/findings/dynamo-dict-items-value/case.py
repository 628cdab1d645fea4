"""[dynamo] `dict.items` with `*` and `dict_items` gives a wrong result (4 instead of 1)"""
import torch

a = "b"


def program(x):
    t = x + 1
    b = []
    j, k = [*{"b": 4, a: 4, "b": 1}.items()][0]
    b.append(k)
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
