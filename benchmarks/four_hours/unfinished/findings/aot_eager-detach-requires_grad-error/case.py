"""[aot_eager] RuntimeError 'Expected !size_bytes_is_heap_allocated_ to be true, but got false' for `detach` and `requires_grad` with `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    a = x.detach()
    a.requires_grad_()
    x.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
