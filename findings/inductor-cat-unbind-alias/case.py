"""[inductor] aliasing changes from 'separate' to 'shares memory' for `cat` and `unbind` with `unbind_cat_to_view_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"unbind_cat_to_view_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b = torch.unbind(x)
    return torch.cat([b])


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    return (x,)
