"""[aot_eager] wrong result for `contiguous` with a non-leaf input, an input that is a view and an in-place write"""
import torch


def program(x):
    a = x.contiguous()
    x.add_(1)
    return a


def make_inputs():
    a = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    b = a + 1
    x = b[:, ::2]
    return (x,)
