"""[export] `grad` raises RuntimeError 'The differentiated Tensor at index 0 appears to not have been used in...', given a non-leaf input"""
import torch


def program(x, y):
    (a,) = torch.autograd.grad(y, x, y)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = x + 1
    return x, y
