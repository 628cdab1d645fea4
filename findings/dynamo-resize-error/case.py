"""[dynamo] RuntimeError 'tried to directly modify sizes for customized tensor' for `resize` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.ops.aten.resize(x, [3, 3 - 1])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
