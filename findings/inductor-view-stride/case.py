"""[inductor] different strides with a view"""
import torch


def program(x):
    return (x.transpose(0, 1) + 1)[1:]


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
