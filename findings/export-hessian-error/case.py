"""[export] `hessian` raises RuntimeError 'Cannot access data pointer of Tensor that doesn't have storage'"""
import torch


def program(x):
    return torch.func.hessian(lambda t: t * 2)(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
