"""[dynamo] wrong result (1 instead of 1) for `min`"""
import torch


def program(x):
    t = x + 1
    return min(1, torch.tensor(2.0))


def make_inputs():
    x = torch.ones(2)
    return (x,)
