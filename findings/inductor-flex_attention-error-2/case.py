"""[inductor] `flex_attention` raises AssertionError in __init__, given `inductor.cpp.simdlen` set"""
import torch
import torch.nn.attention.flex_attention

SETTINGS = {"inductor.cpp.simdlen": 1}


def program(x, y, z):
    return torch.nn.attention.flex_attention.flex_attention(x, y, z)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y, z
