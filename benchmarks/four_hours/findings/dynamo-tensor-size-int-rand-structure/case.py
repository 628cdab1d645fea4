"""[dynamo] `Tensor.size` with `int.__rand__` and `method-wrapper` gives a wrong result (NotImplementedType instead of 0), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    return 1 .__rand__(x.size(0))


def make_inputs():
    x = torch.ones(2)
    return (x,)
