"""[aot_eager] `nested_tensor_from_jagged` with `values` raises AssertionError 'torch.compile is currently being used with tensor subclass inputs.'"""
import torch


def program(x, y):
    a = (torch.nested.nested_tensor_from_jagged(x, y) + 1).values()
    return a.view_as(a), a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
