"""[inductor] `move_view_after_cat_aten_pass` misorders a `cat` of reshaped `split` pieces"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"normalization_aten_pass": {"threshold_to_cat": 2}, "move_view_after_cat_aten_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = x.split([1, 1, 1, 1], -2)
    e = a.reshape(-1, 2)
    f = b.reshape(-1, 2)
    g = c.reshape(-1, 2)
    return torch.cat([e, f, g, d.reshape(-1, 2)], 1)


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(1, 4, 4)
    return (x,)
