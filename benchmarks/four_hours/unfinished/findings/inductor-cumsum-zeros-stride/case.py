"""[inductor] different strides for `cumsum` and `zeros` with integer tensors"""
import torch


def program():
    return torch.zeros([2, 2], dtype=torch.int32).cumsum(0)


def make_inputs():
    return ()
