"""[aot_eager_decomp_partition] `resize_as` with a view transposes the result"""
import torch


def program(x, y):
    return torch.ops.aten.resize_as(x.transpose(0, 1), y)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return x, y
