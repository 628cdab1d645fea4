"""[inductor] `flex_attention` raises ValueError 'Mixed query, key, and value dtype is not supported on this platform,...', given half tensors"""
import torch
import torch.nn.attention.flex_attention


def program(x, y, z):
    return torch.nn.attention.flex_attention.flex_attention(x, y, z)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2).to(torch.float16)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y, z
