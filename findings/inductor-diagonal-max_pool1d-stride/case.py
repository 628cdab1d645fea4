"""[inductor] different strides for `diagonal` and `max_pool1d`"""
import torch


def program(x):
    return torch.nn.functional.max_pool1d(x, 2, 1, 1).diagonal()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
