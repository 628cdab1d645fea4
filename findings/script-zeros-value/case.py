"""[script] wrong result for `zeros` with a loop and an in-place write on a later call"""
import torch


def program(x):
    a = torch.zeros([2])
    for _ in range(3):
        a, x = (x, a)
        a.add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
