"""[aot_eager_decomp_partition] eager's RuntimeError 'ZeroDivisionError: alpha cannot be 0 for CELU' is not raised for `celu`"""
import torch


def program(x):
    return torch.celu(x, 0.0)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
