"""[inductor] pieces of a `split` of a transposed result no longer share storage"""
import torch


def program(x):
    return (x.transpose(0, 1) + 1).split(3)


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]])
    return (x,)
