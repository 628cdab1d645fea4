"""[aot_eager] eager's RuntimeError 'one of the variables needed for gradient computation has been...' is not raised for `_foreach_neg` with an in-place write"""
import torch


def program(x):
    a = x.exp()
    torch._foreach_neg_([a])
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
