"""[inductor] aliasing changes from 'separate' to 'shares memory' for `stack` and `unbind` with `normalization_pass` set and `unbind_stack_to_slices_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "unbind_stack_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b = x.unbind()
    return torch.stack([b])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
