"""[script] aliasing changes from 'shares memory' to 'same object' for `t`"""
import torch


def program(x):
    return x.t().t()


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
