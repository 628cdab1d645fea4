"""[aot_eager_decomp_partition] different strides for `fmax`"""
import torch


def program(x, y):
    return torch.fmax(y, x.transpose(0, 1))


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
