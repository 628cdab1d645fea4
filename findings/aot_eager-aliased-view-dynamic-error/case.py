"""[aot_eager] RuntimeError 'Expected !size_bytes_is_heap_allocated_ to be true, but got false' with aliased inputs, `dynamic` set and an in-place write"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    a = x + 1
    y.add_(1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = x.detach()
    return x, y
