"""[dynamo] `min` of a number and a tensor returns a tensor even when the number is smaller"""
import torch


def program(x):
    t = x + 1
    return min(1, torch.tensor(2.0))


def make_inputs():
    x = torch.ones(2)
    return (x,)
