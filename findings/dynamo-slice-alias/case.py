"""[dynamo] a returned `slice` holds a copy of the list that it was given"""
import torch

a = []


def program(x):
    t = x + 1
    return slice(a)


def make_inputs():
    x = torch.ones(2)
    return (x,)
