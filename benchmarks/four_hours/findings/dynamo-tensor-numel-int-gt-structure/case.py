"""[dynamo] `Tensor.numel` with `int.__gt__` and `method-wrapper` gives a wrong result (NotImplementedType instead of False), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    t = x + 1
    return 1 .__gt__(x.numel())


def make_inputs():
    x = torch.ones(2)
    return (x,)
