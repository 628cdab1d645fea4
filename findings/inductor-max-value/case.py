"""[inductor] wrong result for `max` with integer tensors"""
import torch


def program(x):
    return x.max()


def make_inputs():
    x = torch.tensor([-7, -5, -4, -1, -7, -6, -5], dtype=torch.int8)[torch.arange(3930).reshape(30, 131) % 7]
    return (x,)
