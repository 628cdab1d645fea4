"""[inductor] `sum` is imprecise in the result (relative error 3e-05)"""
import torch


def program(x):
    a = x.sum(dim=0)
    h248_1_5 = x + 1
    h248_1_6 = x + 1
    return a


def make_inputs():
    x = ((torch.arange(65536.0).reshape(4096, 16) * 4 % 65537 + 16384.5) / 32768).requires_grad_()
    return (x,)
