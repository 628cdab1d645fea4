"""[inductor] `adaptive_avg_pool2d` raises TypeError 'cannot determine truth value of Relational: 2*(((2*s27 + 1)//s27)) >...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.nn.functional.adaptive_avg_pool2d(x, [None, 7])


def make_inputs():
    x = (torch.arange(18.0) % 16 + 1).reshape(2, 3, 3)
    return (x,)
