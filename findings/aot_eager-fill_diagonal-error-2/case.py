"""[aot_eager] RuntimeError 'as_strided_scatter: sizes [s83], strides [4], storage offset 0  and...' for `fill_diagonal` with an input that is a view, `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    x.fill_diagonal_(-1)
    return x


def make_inputs():
    a = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
    x = a[:, :-1]
    return (x,)
