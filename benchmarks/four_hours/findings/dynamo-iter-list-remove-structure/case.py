"""[dynamo] `iter` with `list.remove` and `list_iterator` gives a wrong result (list of 1 instead of list of 0)"""
import torch


def program(x):
    t = x + 1
    a = [torch.tensor(0.0)]
    b = iter(a)
    a.remove(False)
    return list(b)


def make_inputs():
    x = torch.ones(2)
    return (x,)
