"""[aot_eager] RuntimeError 'During torch.compile, encountered a mutation on a view chain of...' for `fill_diagonal` with an in-place write"""
import torch


def program(x):
    a = x.view_as(x)
    a.fill_diagonal_(-1)
    return a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
