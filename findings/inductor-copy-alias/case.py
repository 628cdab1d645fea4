"""[inductor] aliasing changes from 'separate' to 'same object' for `copy` with an in-place write"""
import torch


def program(x):
    a = x + 1
    b = a + 1
    a.copy_(b)
    b.copy_(a)
    return b, a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
