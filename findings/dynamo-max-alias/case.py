"""[dynamo] aliasing changes from 'shares memory' to 'separate' for `max`"""
import torch


def program(x):
    t = x + 1
    return max(0, x[1])


def make_inputs():
    x = torch.ones(2)
    return (x,)
