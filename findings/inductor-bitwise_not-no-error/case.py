"""[inductor] eager's NotImplementedError ''bitwise_not_cpu' not implemented for 'Float'' is not raised for `bitwise_not`"""
import torch


def program(x):
    return x.bitwise_not()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
