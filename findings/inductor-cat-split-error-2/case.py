"""[inductor] AttributeError ''NoneType' object has no attribute 'users'' for `cat` and `split` with `normalization_pass` set and `split_cat_to_slices_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_to_slices_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split(2)
    return torch.cat([a, b, b, c])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0])
    return (x,)
