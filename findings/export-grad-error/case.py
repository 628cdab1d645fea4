"""[export] `grad` raises RuntimeError 'Cannot access data pointer of Tensor that doesn't have storage'"""
import torch


def program(x):
    a = torch.func.grad(lambda t: (t * 2).sum())(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
