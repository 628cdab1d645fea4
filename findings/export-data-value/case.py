"""[export] `data` gives a wrong result ([1, 2] instead of [-1.5, -0.5])"""
import torch


def program(x, y):
    y.data = x
    return y


def make_inputs():
    x = torch.tensor([-1.5, -0.5])
    y = torch.tensor([1.0, 2.0])
    return x, y
