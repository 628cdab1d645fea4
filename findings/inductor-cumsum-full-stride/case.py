"""[inductor] different strides for `cumsum` and `full`"""
import torch


def program():
    return torch.full([2, 2], 2).cumsum(0)


def make_inputs():
    return ()
