"""[inductor] `addcmul_` with `value=` turns an integer tensor into float32"""
import torch


def program(x, y):
    a = x + 1
    a.addcmul_(a, y, value=2)
    return a


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    y = torch.tensor([1, 2], dtype=torch.int64)
    return x, y
