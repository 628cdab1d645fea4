"""[inductor] `diagonal` with `isin` stops two outputs from sharing memory"""
import torch


def program(x):
    a = torch.isin(x, x)
    return a[1:], a.diagonal()


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 8)
    return (x,)
