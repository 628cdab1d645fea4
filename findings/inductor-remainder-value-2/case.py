"""[inductor] `remainder` puts zeros in the result"""
import torch


def program(x, y):
    return x.remainder(y)


def make_inputs():
    x = torch.tensor([-12.0, 3.5, 4294967300.0, -24.0])
    y = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return x, y
