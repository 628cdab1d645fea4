"""[aot_eager] different is_leaf for `no_grad`"""
import torch


def program(x):
    with torch.no_grad():
        a = x.view_as(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
