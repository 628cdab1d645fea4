"""[dynamo] `list.__contains__` of a tensor returns a tensor instead of a bool"""
import torch


def program(x):
    return [1].__contains__(x @ x)


def make_inputs():
    x = torch.ones(2)
    return (x,)
