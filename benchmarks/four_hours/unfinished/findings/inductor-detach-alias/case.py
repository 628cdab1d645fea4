"""[inductor] returning `a` and `a.detach()` gives one tensor object twice"""
import torch


def program(x):
    a = x + 1
    return a, a.detach()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
