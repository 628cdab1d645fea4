"""[aot_eager] `contiguous()` of a strided input that requires grad sees a later write to that input"""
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
