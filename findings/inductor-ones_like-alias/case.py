"""[inductor] aliasing changes from 'separate' to 'same object' for `ones_like`"""
import torch


def program(x):
    return x * torch.ones_like(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
