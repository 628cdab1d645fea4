"""[dynamo] AssertionError '_call_min_max_seq requires at least one item' for `max`"""
import torch


def program(x):
    try:
        a = max([])
    except ValueError as error:
        pass
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
