"""[inductor] AssertionError in normalize_cat_default for `cat` and `unsqueeze` with `normalization_pass` set"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


def program(x):
    a = torch.cat([x])
    a.unsqueeze_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
