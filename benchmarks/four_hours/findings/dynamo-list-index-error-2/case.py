"""[dynamo] `list.index` raises ClosureConversionError 'failed to convert closure cell to Python constant'"""
import torch


def program(x):
    t = x + 1
    try:
        a = [].index(lambda: x)
    except ValueError:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
