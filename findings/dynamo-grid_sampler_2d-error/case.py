"""[dynamo] `grid_sampler_2d` raises RuntimeError 'Invalid padding mode -1'"""
import torch


def program(x, y):
    return torch.grid_sampler_2d(x, y, 0, -1, False)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    return x, y
