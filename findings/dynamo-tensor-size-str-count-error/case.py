"""[dynamo] AttributeError ''str' object has no attribute 'node'' for `Tensor.size` and `str.count` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    a = "Ab,c,".count("c", x.size(0))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
