"""[aot_eager] different strides for `tril` with an in-place write"""
import torch


def program(x):
    a = (x + 1).transpose(0, 1)
    a.tril_()
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
