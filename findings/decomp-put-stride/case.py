"""[aot_eager_decomp_partition] different strides for `put` with integer tensors"""
import torch


def program(x, y, z):
    return x.transpose(0, 1).put(y, z)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1, 2], dtype=torch.int64)
    z = torch.tensor([1.0, 2.0])
    return x, y, z
