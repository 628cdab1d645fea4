"""[inductor] `detach` with `requires_grad` gives a wrong gradient ([3, 5] instead of [1, 2])"""
import torch


def program(x):
    a = x + 1
    b = a.detach()
    b.requires_grad = True
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
