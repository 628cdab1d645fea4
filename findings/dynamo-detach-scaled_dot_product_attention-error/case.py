"""[dynamo] RuntimeError 'Can't detach views in-place' for `detach` and `scaled_dot_product_attention` with an in-place write"""
import torch


def program(x):
    a = torch.nn.functional.scaled_dot_product_attention(x, x, x)
    a.detach_()
    return a


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)
