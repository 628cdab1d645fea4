"""[aot_eager] different strides for `index_add` and `to` with integer tensors and an in-place write"""
import torch


def program(x, y, z):
    a = x.transpose(0, 1).int()
    a.index_add_(0, y, z)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([0, 1], dtype=torch.int64)
    z = torch.tensor([[1, 2], [3, 4]], dtype=torch.int32)
    return x, y, z
