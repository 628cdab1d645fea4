"""[inductor] `zeros` makes an output and an input one object instead of separate copies"""
import torch


def program(x):
    return torch.zeros([2]) + x


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
