"""[aot_eager] RuntimeError 'as_strided_scatter: sizes [1], strides [3], storage offset 2  and...' for `fill_diagonal` with an input that is a view and an in-place write"""
import torch


def program(x):
    x.fill_diagonal_(-1)
    return x


def make_inputs():
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x = a[1:]
    return (x,)
