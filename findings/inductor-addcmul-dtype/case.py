"""[inductor] wrong dtype for `addcmul` with integer tensors and an in-place write"""
import torch


def program(x, y):
    a = x + 1
    a.addcmul_(a, y, value=2)
    return a


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    y = torch.tensor([1, 2], dtype=torch.int64)
    return x, y
