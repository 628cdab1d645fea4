"""[aot_eager_decomp_partition] different strides for `fmax` and `transpose`"""
import torch


def program(x, y):
    return torch.fmax(x.transpose(0, 2), y)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
