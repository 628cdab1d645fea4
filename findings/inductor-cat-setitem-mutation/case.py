"""[inductor] `cat` with `setitem` and `split` scales an input by 0.5, given `mutate_cat_pass` set, `normalization_pass` set and an in-place write"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "mutate_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1], 1)
    e = torch.cat([d], dim=1)
    e[:2] *= 0.5
    return e


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)
