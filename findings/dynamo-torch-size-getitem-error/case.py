"""[dynamo] IndexError 'list index out of range' for `torch.Size.__getitem__`"""
import torch


def program(x):
    try:
        a = x.shape[3]
    except IndexError:
        a = x + 1
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
