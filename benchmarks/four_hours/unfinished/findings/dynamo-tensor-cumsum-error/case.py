"""[dynamo] IndexError 'Dimension out of range (expected to be in range of [-1, 0], but got 2)' for `Tensor.cumsum`"""
import torch


def program(x):
    t = x + 1
    try:
        a = x.cumsum(2)
    except IndexError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
