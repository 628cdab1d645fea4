"""[aot_eager] different strides for `max_pool1d` and `transpose`"""
import torch


def program(x):
    return torch.nn.functional.max_pool1d(x.transpose(-1, -2), 2, 1, 1)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)
