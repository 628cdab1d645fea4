"""[aot_eager] `data` with `split` raises RuntimeError 'cannot mutate tensors with frozen storage', given an in-place write"""
import torch


def program(x, y):
    a, b, c, d = torch.split(x, 2)
    x.data = y
    b.add_(1)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
