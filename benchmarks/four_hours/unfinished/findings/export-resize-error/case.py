"""[export] `resize` raises RuntimeError 'Cannot call storage_offset() on tensor with symbolic sizes/strides', given `dynamic` set, `run_decompositions({})` and an in-place write"""
import torch

SETTINGS = {"dynamic": True, "export.functional": True}


def program(x):
    x.resize_([2])
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
