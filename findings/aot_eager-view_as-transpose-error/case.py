"""[aot_eager] ValueError 'Cannot view a tensor with shape torch.Size([3, 2]) and strides (1, 3)...' for `view_as`"""
import torch


def program(x):
    a = x + 1
    b = a.view_as(a)
    a.transpose_(0, 1)
    return b


def make_inputs():
    x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], requires_grad=True)
    return (x,)
