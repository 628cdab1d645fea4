"""[dynamo] wrong result (False instead of False) for `list.__contains__` and `method-wrapper`"""
import torch


def program(x):
    return [1].__contains__(x @ x)


def make_inputs():
    x = torch.ones(2)
    return (x,)
