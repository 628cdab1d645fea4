"""[inductor] `cat` with `unbind` gives the result shape (4,) instead of (8,), given `unbind_cat_to_view_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"unbind_cat_to_view_pass": {"threshold_to_cat": 2}}}


def program(x):
    return torch.cat([torch.unbind(x)[2], x[3]])


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)
