"""[aot_eager] different strides for `rrelu`"""
import torch


def program(x):
    return torch.nn.functional.rrelu(x.transpose(0, 1))


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
