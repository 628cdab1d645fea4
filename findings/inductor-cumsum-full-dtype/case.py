"""[inductor] wrong dtype for `cumsum` and `full` with integer tensors"""
import torch


def program():
    return torch.full([2], 0.5, dtype=torch.int32).cumsum(-1)


def make_inputs():
    return ()
