"""[inductor] `index_put` gives a wrong result ([2, 2] instead of [3, 2])"""
import torch


def program(x, y):
    a = x + 1
    return a.index_put((y,), a)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = (torch.arange(2) * 5 + 1) % 2
    return x, y
