"""[aot_eager] `div` with `floor_divide`, `new_ones` and `remainder` raises AssertionError '-1', given `dynamic` set"""
import torch
import math

SETTINGS = {"dynamic": True}


def program(x):
    a = x.size(0)
    return x.new_ones(math.trunc((a - 8) // 3 / 4) % 5)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
