"""[inductor] `ones` makes an output and an input share memory"""
import torch


def program(x):
    return torch.ones(2) * x


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return (x,)
