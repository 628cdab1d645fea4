"""[inductor] aliasing changes from 'separate' to 'same object' for `add`"""
import torch


def program(x):
    return x + 0


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
