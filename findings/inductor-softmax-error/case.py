"""[inductor] `softmax` with a view raises KeyError ''buf1'', given an in-place write"""
import torch


def program(x):
    a = x[:, :-1]
    b = a.softmax(-1)
    a.add_(1)
    return b


def make_inputs():
    x = (torch.arange(32.0) % 16 + 1).reshape(2, 16)
    return (x,)
