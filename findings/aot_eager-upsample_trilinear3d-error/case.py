"""[aot_eager] RuntimeError 'isIntList() INTERNAL ASSERT FAILED at...' for `upsample_trilinear3d` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x):
    return torch.ops.aten.upsample_trilinear3d.default(x, [3, 4, 2], False)


def make_inputs():
    x = (torch.arange(32.0) % 16 + 1).reshape(2, 2, 2, 2, 2).requires_grad_()
    return (x,)
