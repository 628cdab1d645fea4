"""[aot_eager] `detach()` of a transposed result that is also returned loses the transpose"""
import torch


def program(x):
    a = (x + 1).transpose(0, 1)
    return a.detach(), a


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    return (x,)
