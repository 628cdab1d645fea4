"""[inductor] `any()` of a uint8 tensor returns bool instead of uint8"""
import torch


def program(x):
    return x.any()


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.uint8)
    return (x,)
