"""[inductor] `split` with `stack` raises AssertionError 'Can't extract `dim` from aten.cat.default ([view, view_1, view_2],) {}', given `move_view_after_cat_aten_pass` set and `split_cat_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"move_view_after_cat_aten_pass": {}}, "inductor.pre_grad_fusion_options": {"split_cat_pass": {"threshold_to_cat": 2}}}


def program(x):
    a, b, c, d = torch.split(x, [1, 1, 1, 1])
    return torch.stack([b, a, c, d], dim=0)


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0, 4.0])
    return (x,)
