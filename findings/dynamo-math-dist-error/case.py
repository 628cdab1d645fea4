"""[dynamo] ValueError 'both points must have the same number of dimensions' for `math.dist`"""
import math
import torch


def program(x):
    try:
        a = math.dist(x + 1, "Config")
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
