"""[inductor] aliasing changes from 'separate' to 'shares memory' for `cat` and `split` with `normalization_pass` set and `split_cat_to_slices_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1])
    return torch.cat([d])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)
