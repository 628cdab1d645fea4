"""[aot_eager_decomp_partition] eager's NotImplementedError ''softmax_kernel_impl' not implemented for 'Long'' is not raised for `softmax` with integer tensors"""
import torch


def program(x):
    return x.softmax(0)


def make_inputs():
    x = torch.tensor([[1, 2], [3, 4]], dtype=torch.int64)
    return (x,)
