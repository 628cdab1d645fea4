"""[inductor] `div` with `pow` gives a wrong result (0.25 instead of 1.073742e+09), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return 2 ** x.size(0) / 4


def make_inputs():
    x = torch.arange(32.0) % 16 + 1
    return (x,)
