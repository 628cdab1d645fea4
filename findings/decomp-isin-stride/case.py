"""[aot_eager_decomp_partition] different strides for `isin`"""
import torch


def program(x):
    return torch.isin(x.transpose(0, 1), 1.5)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
