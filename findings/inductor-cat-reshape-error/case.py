"""[inductor] AssertionError 'Can't extract `dim` from aten.cat.default ([view, arg1_1, arg2_1,...' for `cat`, `reshape` and `split` with `move_view_after_cat_aten_pass` set"""
import torch

SETTINGS = {"inductor.post_grad_fusion_options": {"move_view_after_cat_aten_pass": {"threshold_to_cat": 2}}}


def program(x, y, z, w):
    a, b, c, d = x.split([1, 1, 1, 1])
    return torch.cat([a.reshape(4, -1), w, z, y])


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(4, 4)
    y = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    z = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    w = torch.tensor([[1.0], [2.0], [3.0], [4.0]])
    return x, y, z, w
