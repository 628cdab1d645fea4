"""[inductor] `full` makes an output and an input one object instead of separate copies"""
import torch


def program(x):
    return x + torch.full((), 0.0)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
