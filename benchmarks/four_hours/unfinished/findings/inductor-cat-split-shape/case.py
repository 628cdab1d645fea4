"""[inductor] `split_cat_to_slices_pass` concatenates along the `split`'s dimension, not the `cat`'s"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split(2, 1)
    return torch.cat([b, c])


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 8)
    return (x,)
