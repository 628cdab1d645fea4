"""[inductor] aliasing changes from 'separate' to 'shares memory' for `cat` and `split` with `merge_getitem_cat_pass` set and `normalization_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "merge_getitem_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    return torch.cat([c])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)
