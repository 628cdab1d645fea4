"""[dynamo] `slice` raises ValueError 'step must be greater than zero'"""
import torch


def program(x):
    t = x + 1
    try:
        a = x[slice(1, 12, -2)]
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
