"""[aot_eager_decomp_partition] `clamp` with `item` gives the result dtype int64 instead of float32, given integer tensors on a later call"""
import torch


def program(x, y):
    a = y.item()
    return x.clamp(min=a)


def make_inputs():
    x = torch.tensor([1, 2], dtype=torch.int64)
    y = torch.tensor(1.0)
    return x, y
