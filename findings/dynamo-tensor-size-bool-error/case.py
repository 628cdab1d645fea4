"""[dynamo] `Tensor.size` with `bool` and `sorted` raises TypeError ''<' not supported between instances of 'SymBool' and 'bool'', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    a = sorted([1.5, x.size(0)], key=bool)
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
