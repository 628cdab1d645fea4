"""[aot_eager] eager's RuntimeError 'Trying to use a saved tensor that has been detached in-place, i.e' is not raised for `detach` with a non-leaf input and an in-place write"""
import torch


def program(x):
    a = x.sin()
    x.detach_()
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
