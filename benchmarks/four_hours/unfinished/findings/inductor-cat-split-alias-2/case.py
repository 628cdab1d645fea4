"""[inductor] `mutate_cat_pass` turns a `cat` of `split` pieces into a view of the input"""
import torch

SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "mutate_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1], 1)
    return torch.cat(tensors=[c], dim=1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    return (x,)
