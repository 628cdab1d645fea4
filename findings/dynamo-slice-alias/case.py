"""[dynamo] aliasing changes from 'same object' to 'separate' for `slice`"""
import torch

a = []


def program(x):
    t = x + 1
    return slice(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
