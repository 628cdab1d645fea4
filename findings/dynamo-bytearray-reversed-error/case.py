"""[dynamo] `bytearray` with `reversed` raises ValueError 'byte must be in range(0, 256)'"""
import torch


def program(x):
    try:
        a = bytearray(reversed((-1,)))
    except ValueError:
        pass
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
