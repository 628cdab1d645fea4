"""[inductor] `split_cat_pass` turns a `cat` of one `split` piece into a view of the input"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1])
    return torch.cat([c])


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)
