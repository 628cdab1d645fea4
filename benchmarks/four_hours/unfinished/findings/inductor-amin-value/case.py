"""[inductor] wrong result for `amin` with integer tensors"""
import torch


def program(x):
    return x.amin()


def make_inputs():
    x = (torch.arange(16) + 1).to(torch.uint8)
    return (x,)
