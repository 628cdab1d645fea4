"""[dynamo] `pow` loses a NaN in the result"""
import torch


def program(x):
    t = x + 1
    return pow(-1, x)


def make_inputs():
    x = torch.ones(2)
    return (x,)
